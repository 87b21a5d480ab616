#pragma once

#include "core/text_file.h"
#include "games/mice/formats/tiled/map.h"

// TMJ, TSJ and TJ. These throw InputError.
namespace parlor::mice::tiled {

Map readJsonMap(const TextFile& file);
Tileset readJsonTileset(const TextFile& file);
Template readJsonTemplate(const TextFile& file);

} // namespace parlor::mice::tiled

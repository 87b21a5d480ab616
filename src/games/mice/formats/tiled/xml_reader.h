#pragma once

#include "core/text_file.h"
#include "games/mice/formats/tiled/map.h"

// TMX, TSX and TX. These throw InputError.
namespace parlor::mice::tiled {

Map readXmlMap(const TextFile& file);
Tileset readXmlTileset(const TextFile& file);
Template readXmlTemplate(const TextFile& file);

} // namespace parlor::mice::tiled

#pragma once

#include "core/text_file.h"
#include "games/mice/formats/tiled/map.h"

#include <string_view>

// Reads Tiled's three kinds of file, each in XML or JSON. The readers throw InputError.
namespace parlor::mice::tiled {

enum class Content { Map, Tileset, Template, OtherXmlOrJson, Other };

/// Judges by the XML root or the top JSON keys without a full parse, so a damaged map is still a map.
Content contentOf(std::string_view text);

Map readMap(const TextFile& file);
Tileset readTileset(const TextFile& file);
Template readTemplate(const TextFile& file);

} // namespace parlor::mice::tiled

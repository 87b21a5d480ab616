#pragma once

#include "games/mice/formats/design.h"
#include "games/mice/formats/tiled/map.h"

namespace parlor::mice::tiled {

/// Whether the map is finite, and has nothing but one layer of the shipped tiles, none of them flipped.
bool isOneShippedLayer(const Map& map, const Level& level, const std::string& path);

/// Such a map's text with another level in it. All else in the map stays, but for the layer's encoding.
std::string rewrittenMap(const std::string& text, const Level& level, const std::string& title,
                         const std::string& tileset, std::optional<Scenery> scenery);

} // namespace parlor::mice::tiled

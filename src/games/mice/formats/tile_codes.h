#pragma once

#include "games/mice/rules/level.h"

#include <optional>
#include <string>
#include <string_view>

namespace parlor::mice {

/// The one place where a CSV code becomes a tile. Either letter case; a blank is air.
std::optional<Tile> tileFromCode(std::string_view code);

std::string codeOf(Tile tile);

/// Whether the value is a valid tile, since any character can be cast to Tile.
bool isTile(Tile tile);

} // namespace parlor::mice

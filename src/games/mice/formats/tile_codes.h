#pragma once

#include "games/mice/rules/level.h"

#include <optional>
#include <string>
#include <string_view>

namespace parlor::mice {

/// The one place where a CSV code becomes a tile. Either letter case; a blank is air.
std::optional<Tile> tileFromCode(std::string_view code);

std::string codeOf(Tile tile);

/// False for a character that was cast to a Tile and is none.
bool isTile(Tile tile);

} // namespace parlor::mice

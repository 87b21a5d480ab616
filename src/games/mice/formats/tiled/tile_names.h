#pragma once

#include "games/mice/formats/tiled/map.h"
#include "games/mice/rules/level.h"

#include <string_view>

namespace parlor::mice::tiled {

/// A CSV code or plain words, such as "wall" and "Letter_A", in any letter case.
std::optional<Tile> tileNamed(std::string_view name);

/// The tile named by a property such as "tile" or "code", or else by the type.
std::optional<Tile> tileLabelled(const Labels& labels);

} // namespace parlor::mice::tiled

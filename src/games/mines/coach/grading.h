#pragma once

#include "games/mines/coach/player.h"

namespace parlor::mines {

/// Opens a safe cell, and then every cell that logic proves safe, each time by the easiest method that does,
/// up to `hardest`. Returns the hardest that it took.
Method solveByEasiest(Table& table, Knowledge& knowledge, Census& census, Cell first, Method hardest,
                      std::int64_t edges);

/// The hardest method that the deal needs from its first cell. Nothing if it needs a guess.
std::optional<Method> logicOf(const Deal& deal);

} // namespace parlor::mines

#pragma once

#include "games/mines/rules/game.h"

namespace parlor::mines {

/// 3BV: the fewest left clicks that clear the board.
int bbbvOf(const Layout& layout);
/// The part of the board's 3BV that the player has cleared.
int solvedBbbvOf(const Game& game);

} // namespace parlor::mines

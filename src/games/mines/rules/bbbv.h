#pragma once

#include "games/mines/rules/game.h"

namespace parlor::mines {

/// 3BV: the fewest left clicks that clear the board.
int bbbvOf(const Layout& layout);

struct BbbvProgress {
    int whole = 0;
    int solved = 0; ///< The part that the player has cleared.
};
BbbvProgress bbbvProgressOf(const Game& game);

} // namespace parlor::mines

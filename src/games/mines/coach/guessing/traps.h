#pragma once

#include "games/mines/coach/guessing/lookahead.h"

namespace parlor::mines {

/// A coin flip in the making: two neighbours with one mine, or a square with two, that no number can tell
/// apart if all its `walls` turn out to be mines.
struct Trap {
    SmallVector<Spot> cells;
    SmallVector<Spot> walls;
    /// Before any guess.
    double likelihood = 0;
};

/// Those that need few more mines, and that no single number rules out. The lookahead must have just begun.
std::vector<Trap> findTraps(const Knowledge& knowledge, const Census& census, const Lookahead& lookahead);

/// About how likely it is, by the lookahead's chances.
double likelihoodOf(const Trap& trap, const Lookahead& lookahead);

/// The mines that a trap puts next to a spot, and the safe cells.
struct Demand {
    int mines = 0;
    int safe = 0;
};
Demand demandOn(const Trap& trap, const Knowledge& knowledge, Spot spot);

} // namespace parlor::mines

#pragma once

#include "games/mines/coach/guessing/outlook.h"

namespace parlor::mines {

/// A coin flip in the making: two neighbours with one mine, or a square with two, that no number can tell
/// apart if all its `walls` turn out to be mines.
struct Trap {
    Few<Spot> cells;
    Few<Spot> walls;
    /// Before any guess.
    double likelihood = 0;
};

/// Those that need few more mines, and that no single number rules out. The outlook must have just begun.
std::vector<Trap> findTraps(const Knowledge& knowledge, const Census& census, const Outlook& outlook);

/// About how likely it is, by the outlook's chances.
double likelihoodOf(const Trap& trap, const Outlook& outlook);

/// The mines that a trap puts next to a spot, and the safe cells.
struct Demand {
    int mines = 0;
    int safe = 0;
};
Demand demandOn(const Trap& trap, const Knowledge& knowledge, Spot spot);

} // namespace parlor::mines

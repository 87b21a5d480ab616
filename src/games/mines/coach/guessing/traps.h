#pragma once

#include "games/mines/coach/guessing/lookahead.h"

namespace parlor::mines {

/// A possible future coin flip: two neighbours with one mine, or a square with two, that no number can tell
/// apart if all its `walls` turn out to be mines.
struct Trap {
    SmallVector<Spot> cells;
    SmallVector<Spot> walls;
    /// The chance that it becomes a coin flip, before any guess is made.
    double likelihood = 0;
};

/// The likely traps that no single number rules out. Call right after the lookahead's `begin`.
std::vector<Trap> findTraps(const Knowledge& knowledge, const Census& census, const Lookahead& lookahead);

/// A rough chance that the trap becomes a coin flip, by the lookahead's current chances.
double likelihoodOf(const Trap& trap, const Lookahead& lookahead);

/// How many mines and safe cells a trap requires next to a spot.
struct Demand {
    int mines = 0;
    int safe = 0;
};
Demand demandOn(const Trap& trap, const Knowledge& knowledge, Spot spot);

} // namespace parlor::mines

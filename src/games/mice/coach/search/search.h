#pragma once

#include "games/mice/coach/search/planner.h"

namespace parlor::mice {

/// The parameters of one search.
struct Tactics {
    /// Keys change only this often. Smaller values allow finer moves, but need more states.
    int ticksPerChoice = 4;
    /// States closer than this, and otherwise alike, are merged. Coarser is faster, but can miss routes.
    int grain = 8 * pixel;
    /// The weight of the estimate, as in weighted A*. Higher searches faster, but finds slower routes.
    double greed = 2.5;
    int mostStates = 100'000;
    Damage damage = Damage::RuledOut;
    bool withWords = true;
    /// Tries the longest leaps, for which the planner should be daring too.
    bool daring = false;
    /// Leaves room for error: it jumps only from the ground, lands with its middle on the floor, and keeps
    /// clear of what hurts.
    bool careful = false;
    /// Never hold the letters of a barred word, so that the route is also one of the real game.
    bool shunsBarred = false;
    /// Only a win before this tick is of use.
    int tickToBeat = INT32_MAX;
};

struct SearchResult {
    std::optional<std::vector<Input>> inputs;
    int states = 0;
    /// Without a win: the way to the place nearest to End that it stood in, and that distance in tiles.
    std::vector<Input> furthest;
    int tilesLeft = INT32_MAX;
};

/// A best-first search of the real simulation. It merges and prunes, so finding nothing proves nothing.
SearchResult searchRoute(const Simulation& from, Planner& planner, const Tactics& tactics,
                         const Budget& budget);

} // namespace parlor::mice

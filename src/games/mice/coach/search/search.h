#pragma once

#include "games/mice/coach/search/planner.h"

namespace parlor::mice {

/// How one search goes about it.
struct Tactics {
    /// Keys change only this often.
    int ticksPerChoice = 4;
    /// States closer than this, and alike in the rest, count as one.
    int grain = 8 * pixel;
    /// How much more the estimated time ahead counts than the time behind.
    double greed = 2.5;
    int mostStates = 100'000;
    Damage damage = Damage::RuledOut;
    bool withWords = true;
    /// Never hold the letters of a barred word, so that the route is also one of the real game.
    bool shunsBarred = false;
    /// Only a win before this tick is of use.
    int tickToBeat = INT32_MAX;
};

struct SearchResult {
    std::optional<std::vector<Input>> inputs;
    int states = 0;
};

/// A best-first search of the real simulation. It merges and prunes, so finding nothing proves nothing.
SearchResult searchRoute(const Simulation& from, Planner& planner, const Tactics& tactics,
                         const Budget& budget);

} // namespace parlor::mice

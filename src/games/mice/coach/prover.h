#pragma once

#include "games/mice/coach/proof/obstacle.h"
#include "games/mice/coach/route.h"

namespace parlor::mice {

/// The way to the place nearest to End that a search has stood in.
struct Attempt {
    std::vector<Input> inputs;
    Cell place;
    int tilesLeft = 0;
};

struct Finding {
    enum class Verdict { Beatable, Unbeatable, Unknown };

    Verdict verdict = Verdict::Unknown;
    std::optional<Route> route;
    std::optional<Obstacle> obstacle;
    /// For Unknown.
    std::optional<Attempt> furthest;
};

/// How hard `prove` tries, within its budget.
struct Effort {
    /// The number of searches, which grow in size.
    int rounds = INT32_MAX;
    /// Whether it goes on after a proof, to find the powers that would help.
    bool advises = true;
};

/// Decides whether End can be reached from this state. It prefers a route without damage, and uses under 1 GB
/// however long it runs. With no deadline it is deterministic.
Finding prove(const Simulation& from, Damage damage, const Budget& budget, Effort effort = {});

/// Looks for a faster route, which takes damage only if `route` does. `work` is in states, of which a million
/// take about a third of a second.
Route polish(const Simulation& from, Route route, int work, const Budget& budget);

} // namespace parlor::mice

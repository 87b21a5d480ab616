#pragma once

#include "games/mice/coach/proof/obstacle.h"

namespace parlor::mice {

/// Inputs that have been replayed to a win.
struct Route {
    std::vector<Input> inputs;
    int ticks = 0;
    bool hurts = false;
    Powers used;
};

/// Nothing if the inputs do not win.
std::optional<Route> routeOf(Simulation from, const std::vector<Input>& inputs);

struct Finding {
    enum class Verdict { Beatable, Unbeatable, Unknown };

    Verdict verdict = Verdict::Unknown;
    std::optional<Route> route;
    std::optional<Obstacle> obstacle;
};

/// Decides whether End can be reached from this state. It prefers a route without damage, and uses under 1 GB
/// however long it runs. With no deadline it is deterministic. `mostRounds` limits the number of searches,
/// which grow in size, and must be at least 6.
Finding prove(const Simulation& from, Damage damage, const Budget& budget, int mostRounds = INT32_MAX);

/// Looks for a faster route, which takes damage only if `route` does. `work` is in states, of which a million
/// take about a third of a second.
Route polish(const Simulation& from, Route route, int work, const Budget& budget);

} // namespace parlor::mice

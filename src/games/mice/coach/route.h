#pragma once

#include "games/mice/rules/simulation.h"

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

} // namespace parlor::mice

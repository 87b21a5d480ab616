#include "games/mice/coach/route.h"

namespace parlor::mice {

std::optional<Route> routeOf(Simulation from, const std::vector<Input>& inputs) {
    Route route{inputs, -from.vitals.ticks};
    Events events;
    for (const Input& input : inputs)
        for (int tick = 0; tick < input.ticks && from.vitals.outcome == Outcome::Playing; ++tick)
            from.tick(input.keys, events);
    for (const Event& event : events) {
        route.hurts = route.hurts || event.what == EventKind::Hurt;
        route.used = event.what == EventKind::PowerFired ? route.used.with(event.power) : route.used;
    }
    route.ticks += from.vitals.ticks;
    return from.vitals.outcome == Outcome::Won ? std::optional(route) : std::nullopt;
}

} // namespace parlor::mice

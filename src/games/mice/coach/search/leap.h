#pragma once

#include "games/mice/rules/simulation.h"

namespace parlor::mice {

/// The longest jump there is: from the very end of a floor, at the last tick after the edge, and held until
/// the landing. A search that merges states seldom finds it tick by tick.
struct Leap {
    /// How often the run key is let go for one tick, so that the last step ends right on the edge.
    std::uint8_t hesitations = 0;
    /// The ticks before the jump key goes down. 0 is no leap.
    std::uint8_t runUp = 0;

    Keys keysAt(int tick, Keys run) const;
};

/// Nothing unless the mouse runs at top speed, and comes to the end of its floor within so many ticks.
std::optional<Leap> leapFrom(const Vitals& vitals, const Terrain& terrain, int withinTicks);

} // namespace parlor::mice

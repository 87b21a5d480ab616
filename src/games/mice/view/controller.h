#pragma once

#include "core/stopwatch.h"
#include "games/mice/rules/inputs.h"

#include <QKeyEvent>

#include <set>

namespace parlor::mice {

/// Turns key events into the keys of each tick, and the clock into ticks.
class Controller {
public:
    /// False for a key that does not move the mouse.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void releaseAll();
    /// A tap shorter than a tick still counts for one.
    Keys takeKeys();

    void startClock(Instant now);
    /// The ticks that have come due since the last call.
    int takeTicks(Instant now);
    /// How far the clock is into the next tick, from 0 to 1.
    double tickShare() const;

private:
    std::set<int> held_;
    std::set<int> tapped_;
    Instant last_{};
    /// In sixtieths of a microsecond, so that no rounding adds up.
    std::int64_t owed_ = 0;
};

} // namespace parlor::mice

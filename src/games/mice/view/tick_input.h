#pragma once

#include "core/stopwatch.h"
#include "games/mice/rules/inputs.h"
#include "ui/key_map.h"
#include "ui/system/gamepads.h"

#include <map>

namespace parlor::mice {

/// The purposes of the key map, in its order.
enum class Key : std::size_t { Left, Right, Jump, Down, Restart };
ui::KeyMap makeKeyMap(store::Store& store);

/// Turns key and gamepad events into the keys of each tick, and the clock into ticks.
class TickInput {
public:
    explicit TickInput(const ui::KeyMap& keys) : keys_(keys) {}

    bool moves(const QKeyEvent& event) const { return meaningOf(event) != nullptr; }
    /// Each is false for what does not move the mouse.
    bool press(const QKeyEvent& event);
    bool takePad(ui::PadButton button, bool down);
    void release(const QKeyEvent& event);
    void releaseAll();
    /// Keys that are still down stay so.
    void forgetTaps() { tapped_ = {}; }

    /// A tap shorter than a tick still counts for one.
    Keys takeKeys();

    void startClock(Instant now);
    /// The ticks that have come due since the last call, at this share of the full speed.
    int takeTicks(Instant now, int percent);
    /// How far the clock is into the next tick, from 0 to 1.
    double tickShare() const;

private:
    using Meaning = bool Keys::*;

    Meaning meaningOf(const QKeyEvent& event) const;
    bool hold(int source, Meaning meaning);

    const ui::KeyMap& keys_;
    /// By key, or for a gamepad's button by a number below 0.
    std::map<int, Meaning> held_;
    Keys tapped_;
    Instant last_{};
    /// In six-thousandths of a microsecond, so that no rounding adds up.
    std::int64_t owed_ = 0;
};

} // namespace parlor::mice

#pragma once

#include <QObject>

#include <bitset>
#include <functional>
#include <memory>

namespace parlor::ui {

/// By place, whatever is printed on them. The left stick counts as the four directions.
enum class PadButton { Left, Right, Up, Down, South, East, West, North, Start, Select, Previous, Next };

using HeldButtons = std::bitset<static_cast<std::size_t>(PadButton::Next) + 1>;

/// The directions that a stick holds, with each axis from -1 to 1. It lets go later than it takes hold, so
/// that it does not chatter.
inline HeldButtons heldByStick(double across, double down, const HeldButtons& before) {
    HeldButtons held;
    std::size_t index = 0;
    for (const double push : {-across, across, -down, down}) {
        held[index] = push > (before[index] ? 0.3 : 0.45);
        ++index;
    }
    return held;
}

/// Listens to every gamepad, also one that is plugged in later. One that is pulled out lets go of its
/// buttons.
class Gamepads : public QObject {
public:
    using Listener = std::function<void(PadButton, bool down)>;

    /// The listener is called on this thread.
    explicit Gamepads(Listener listener);
    ~Gamepads() override;
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Costs some megabytes, so it waits until the system has a joystick device.
    void startOnceThereIsOne();
    void start();

private:
    /// What the system needs to read them.
    struct Source;

    void report(const HeldButtons& before, const HeldButtons& held) const {
        for (std::size_t index = 0; index < held.size(); ++index)
            if (held[index] != before[index])
                listener_(static_cast<PadButton>(index), held[index]);
    }

    Listener listener_;
    std::unique_ptr<Source> source_;
};

} // namespace parlor::ui

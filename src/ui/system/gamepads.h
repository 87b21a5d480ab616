#pragma once

#include <QObject>

#include <functional>
#include <thread>

namespace parlor::ui {

/// By place, whatever is printed on them. The left stick counts as the four directions.
enum class PadButton { Left, Right, Up, Down, South, East, West, North, Start, Select, Previous, Next };

/// Listens to every gamepad, also one that is plugged in later. One that is pulled out lets go of its
/// buttons.
class Gamepads : public QObject {
public:
    using Listener = std::function<void(PadButton, bool down)>;

    /// The listener is called on this thread.
    explicit Gamepads(Listener listener) : listener_(std::move(listener)) {}

    /// Costs some megabytes, so it waits until the system has a joystick device.
    void startOnceThereIsOne();
    void start();

private:
    void listen(const std::stop_token& stop);

    Listener listener_;
    std::jthread thread_;
};

} // namespace parlor::ui

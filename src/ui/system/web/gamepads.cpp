#include "ui/system/gamepads.h"

#include "ui/system/web/page_events.h"

#include <QTimer>

#include <emscripten/html5.h>

#include <array>
#include <optional>
#include <utility>

namespace parlor::ui {
namespace {

/// Each PadButton's number in the browser's standard mapping.
constexpr std::array<int, HeldButtons().size()> buttons{14, 15, 12, 13, 0, 1, 2, 3, 9, 8, 4, 5};

/// Nothing if there is no gamepad.
std::optional<HeldButtons> readPads(const HeldButtons& before) {
    std::optional<HeldButtons> all;
    const int count =
        emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
    for (int number = 0; number < count; ++number) {
        EmscriptenGamepadEvent pad{};
        if (emscripten_get_gamepad_status(number, &pad) != EMSCRIPTEN_RESULT_SUCCESS)
            continue;
        HeldButtons held = heldByStick(pad.axis[0], pad.axis[1], before);
        for (std::size_t index = 0; index < buttons.size(); ++index)
            held[index] = held[index] || pad.digitalButton[buttons[index]];
        all = all.value_or(HeldButtons()) | held;
    }
    return all;
}

} // namespace

struct Gamepads::Source {
    QTimer timer;
    HeldButtons held;
};

Gamepads::Gamepads(Listener listener) : listener_(std::move(listener)), source_(std::make_unique<Source>()) {
    source_->timer.setInterval(8);
    source_->timer.callOnTimeout([this] {
        const std::optional<HeldButtons> now = readPads(source_->held);
        const HeldButtons before = std::exchange(source_->held, now.value_or(HeldButtons()));
        if (!now)
            source_->timer.stop();
        report(before, source_->held);
    });
}

Gamepads::~Gamepads() = default;

void Gamepads::startOnceThereIsOne() {
    onPageEvent(this, "gamepad", [this](const std::string&) { start(); });
    start();
}

void Gamepads::start() {
    source_->timer.start();
}

} // namespace parlor::ui

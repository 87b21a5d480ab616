#pragma once

#include "ui/system/gamepads.h"

#include <QTimer>

namespace parlor::ui {

/// A widget that, while it has the focus, reads a gamepad itself.
class PadTaker {
public:
    virtual ~PadTaker() = default;
    /// False leaves the button its usual meaning.
    virtual bool takePad(PadButton button, bool down) = 0;
};

/// Lets a gamepad do all that the keyboard does in menus, dialogs and boards.
class PadSteering {
public:
    PadSteering();

    void steer(PadButton button, bool down);

private:
    static void press(PadButton button);

    QTimer repeats_;
    PadButton repeating_ = PadButton::Left;
};

} // namespace parlor::ui

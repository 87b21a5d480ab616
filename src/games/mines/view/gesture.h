#pragma once

#include <Qt>

namespace parlor::mines {

enum class Intent { Nothing, Open, Flag, Chord };

/// Turns presses and releases of the mouse's buttons into what the player means.
class Gesture {
public:
    /// `held` is every button that is down now, the new one included.
    Intent press(Qt::MouseButtons held);
    Intent release();
    /// What a release would do, which the board shows as pressed.
    Intent armed() const { return armed_; }

private:
    Intent armed_ = Intent::Nothing;
};

} // namespace parlor::mines

#include "games/mines/view/gesture.h"

#include <bit>
#include <utility>

namespace parlor::mines {

Intent Gesture::press(Qt::MouseButtons held) {
    if (held == Qt::MiddleButton || std::popcount(static_cast<unsigned>(held.toInt())) >= 2)
        armed_ = Intent::Chord;
    else
        armed_ = held == Qt::LeftButton ? Intent::Open : Intent::Nothing;
    return held == Qt::RightButton ? Intent::Flag : Intent::Nothing;
}

/// Disarming makes a chord happen once, whichever button is let go first.
Intent Gesture::release() {
    return std::exchange(armed_, Intent::Nothing);
}

} // namespace parlor::mines

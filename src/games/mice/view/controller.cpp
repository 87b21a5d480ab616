#include "games/mice/view/controller.h"

#include "games/mice/rules/geometry.h"
#include "ui/system/desktop.h"

namespace parlor::mice {
namespace {

constexpr std::int64_t oneTick = 1'000'000;
// After a stall the game goes on from where it was, rather than racing through what the player never saw.
constexpr Instant longestCatchUp = Milliseconds(250);

bool Keys::*meaningOf(int key) {
    switch (key) {
    case Qt::Key_A:
    case Qt::Key_Left: return &Keys::left;
    case Qt::Key_D:
    case Qt::Key_Right: return &Keys::right;
    case Qt::Key_W:
    case Qt::Key_Up:
    case Qt::Key_Space: return &Keys::jump;
    case Qt::Key_S:
    case Qt::Key_Down: return &Keys::down;
    default: return nullptr;
    }
}

} // namespace

bool Controller::press(const QKeyEvent& event) {
    const int key = ui::keyByPosition(event);
    if (meaningOf(key) == nullptr)
        return false;
    if (held_.insert(key).second)
        tapped_.insert(key);
    return true;
}

void Controller::release(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        held_.erase(ui::keyByPosition(event));
}

void Controller::releaseAll() {
    held_.clear();
    tapped_.clear();
}

Keys Controller::takeKeys() {
    tapped_.insert(held_.begin(), held_.end());
    Keys keys;
    for (const int key : std::exchange(tapped_, {}))
        keys.*meaningOf(key) = true;
    return keys;
}

void Controller::startClock(Instant now) {
    last_ = now;
}

int Controller::takeTicks(Instant now) {
    owed_ += std::min(now - std::exchange(last_, now), longestCatchUp).count() * ticksPerSecond;
    const auto ticks = static_cast<int>(owed_ / oneTick);
    owed_ %= oneTick;
    return ticks;
}

double Controller::tickShare() const {
    return static_cast<double>(owed_) / oneTick;
}

} // namespace parlor::mice

#include "games/mice/view/tick_input.h"

#include "games/mice/rules/geometry.h"

namespace parlor::mice {
namespace {

using ui::PadButton;
using ui::qsay;

constexpr std::int64_t oneTick = 100'000'000;
// After a stall the game goes on from where it was, rather than racing through what the player never saw.
constexpr Instant longestCatchUp = Milliseconds(250);

} // namespace

ui::KeyMap makeKeyMap(store::Store& store) {
    return {store,
            {{"mice.key.left", qsay("Left"), Qt::Key_A},
             {"mice.key.right", qsay("Right"), Qt::Key_D},
             {"mice.key.jump", qsay("Jump"), Qt::Key_W},
             {"mice.key.down", qsay("Dig"), Qt::Key_S},
             {"mice.key.restart", qsay("Restart"), Qt::Key_R}},
            ui::KeyMap::Match::ByPosition,
            {Qt::Key_H}};
}

/// The arrows and Space work too, unless the player has given them another job.
TickInput::Meaning TickInput::meaningOf(const QKeyEvent& event) const {
    constexpr std::array<Meaning, 5> meanings{&Keys::left, &Keys::right, &Keys::jump, &Keys::down, nullptr};
    if (const std::optional<std::size_t> purpose = keys_.purposeOf(event))
        return meanings.at(*purpose);
    switch (event.key()) {
    case Qt::Key_Left: return &Keys::left;
    case Qt::Key_Right: return &Keys::right;
    case Qt::Key_Up:
    case Qt::Key_Space: return &Keys::jump;
    case Qt::Key_Down: return &Keys::down;
    default: return nullptr;
    }
}

bool TickInput::hold(int source, Meaning meaning) {
    if (meaning != nullptr && held_.emplace(source, meaning).second)
        tapped_.*meaning = true;
    return meaning != nullptr;
}

bool TickInput::press(const QKeyEvent& event) {
    return hold(keys_.keyOf(event), meaningOf(event));
}

bool TickInput::takePad(PadButton button, bool down) {
    // Up is no jump, since a stick that is pushed sideways strays there.
    constexpr std::array<Meaning, 7> meanings{&Keys::left, &Keys::right, nullptr,    &Keys::down,
                                              &Keys::jump, &Keys::jump,  &Keys::down};
    const auto index = static_cast<int>(button);
    if (index >= std::ssize(meanings))
        return false;
    if (down)
        hold(-1 - index, meanings.at(index));
    else
        held_.erase(-1 - index);
    return true;
}

void TickInput::release(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        held_.erase(keys_.keyOf(event));
}

void TickInput::releaseAll() {
    held_.clear();
    tapped_ = {};
}

Keys TickInput::takeKeys() {
    Keys keys = std::exchange(tapped_, {});
    for (const auto& [source, meaning] : held_)
        keys.*meaning = true;
    return keys;
}

void TickInput::startClock(Instant now) {
    last_ = now;
}

int TickInput::takeTicks(Instant now, int percent) {
    owed_ += std::min(now - std::exchange(last_, now), longestCatchUp).count() * ticksPerSecond * percent;
    const auto ticks = static_cast<int>(owed_ / oneTick);
    owed_ %= oneTick;
    return ticks;
}

double TickInput::tickShare() const {
    return static_cast<double>(owed_) / oneTick;
}

} // namespace parlor::mice

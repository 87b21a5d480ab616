#include "games/mice/play/playback.h"

namespace parlor::mice {

Playback::Playback(const Run& dealt, std::span<const Step> steps) {
    constexpr int mostLandmarks = 64;
    for (const Step& step : steps) {
        const Input input = parseInput(step.text);
        keys_.insert(keys_.end(), input.ticks, input.keys);
    }
    interval_ = std::max(10 * ticksPerSecond, ticks() / mostLandmarks);
    Session session(dealt);
    for (int tick = 0; tick <= ticks(); tick += interval_) {
        playUntil(session, tick);
        landmarks_.push_back(session);
    }
    // The last input may be longer than the run.
    playUntil(session, ticks());
    keys_.resize(session.game().ticks());
}

Session<Run> Playback::sessionAt(int tick) const {
    Session session = landmarks_.at(tick / interval_);
    playUntil(session, tick);
    return session;
}

void Playback::playUntil(Session<Run>& session, int tick) const {
    while (session.game().ticks() < tick && !session.over())
        session.play({keysAt(session.game().ticks())}, Instant{});
}

} // namespace parlor::mice

#pragma once

#include "core/session.h"
#include "games/mice/rules/run.h"

namespace parlor::mice {

/// A recorded run, tick by tick. It keeps the run at intervals, so a seek plays only a short stretch.
class Playback {
public:
    Playback(const Run& dealt, std::span<const Step> steps);

    int ticks() const { return static_cast<int>(keys_.size()); }
    Keys keysAt(int tick) const { return keys_.at(tick); }
    Session<Run> sessionAt(int tick) const;

private:
    void playUntil(Session<Run>& session, int tick) const;

    std::vector<Keys> keys_;
    int interval_ = 0;
    std::vector<Session<Run>> landmarks_;
};

} // namespace parlor::mice

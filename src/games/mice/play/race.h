#pragma once

#include "core/session.h"
#include "games/mice/rules/run.h"

namespace parlor::mice {

/// How a run stands against an earlier one of the same level, by when the two came to the same place.
class Race {
public:
    Race(const Level& level, const std::vector<Input>& rival);

    /// Call after each tick of the player's run.
    void follow(const Run& run, const Events& events);
    /// For a race that is joined late.
    void catchUp(Run run, const std::vector<Input>& played);
    /// In ticks. It is negative while the player is behind, and exact once they have won.
    int lead() const { return lead_; }

private:
    struct Moment {
        int x = 0;
        int y = 0;
        /// How many letters it had taken, which tells the way back from the way there.
        int stage = 0;
    };

    std::optional<int> match(const Moment& now, int tick, bool sameStage) const;

    std::vector<Moment> rival_;
    bool rivalWins_ = false;
    int stage_ = 0;
    /// The rival's tick at the place where the player was last found.
    int matched_ = 0;
    int lead_ = 0;
};

/// A ghost lasts no longer.
constexpr int longestRace = 10 * 60 * ticksPerSecond;

std::vector<Input> inputsOf(std::span<const Step> steps);

} // namespace parlor::mice

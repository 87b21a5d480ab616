#pragma once

#include "games/mice/play/race.h"
#include "play/game_controller.h"

namespace parlor::mice {

inline const store::Setting<bool> raceBestSetting{"mice.race", true};
inline const store::Setting<bool> raceGoldSetting{"mice.race-gold"};

/// Chooses the run that the ghost makes: a friend's, a replay that the player has chosen, the gold route, or
/// their own best, in that order.
class Rivals {
public:
    explicit Rivals(const play::GameController& controller) : controller_(controller) {}

    /// For as long as its level is played.
    void choose(Record replay) { replay_ = std::move(replay); }
    void forgetReplay() { replay_.reset(); }
    /// Call when the player's best may have changed.
    void forgetBest() { bestOf_.clear(); }
    /// The gold route shows the way, so it is offered only on a level that the player has beaten.
    bool hasGoldRoute() const;
    /// Empty for none. Throws InputError.
    std::vector<Input> rival();

private:
    const play::GameController& controller_;
    std::optional<Record> replay_;
    std::string bestOf_;
    std::vector<Input> best_;
};

} // namespace parlor::mice

#include "games/mice/play/rivals.h"

#include "games/mice/play/mice_play.h"
#include "store/history.h"

#include <utility>

namespace parlor::mice {

bool Rivals::hasGoldRoute() const {
    const MicePlay& play = controller_.play<MicePlay>();
    return !play.design().goldRoute.empty() && play.hasBeatenLevel();
}

std::vector<Input> Rivals::rival() {
    const MicePlay& play = controller_.play<MicePlay>();
    const std::string id = play.session().id().text();
    if (controller_.mode() != play::Mode::Playing)
        return {};
    if (const play::Challenge* challenge = controller_.challenge(); challenge != nullptr && challenge->game)
        return inputsOf(challenge->game->steps);
    if (replay_ && replay_->id == id)
        return inputsOf(replay_->steps);
    replay_.reset();
    if (play.store().get(raceGoldSetting) && hasGoldRoute())
        return play.design().goldRoute;
    if (!play.store().get(raceBestSetting))
        return {};
    if (std::exchange(bestOf_, id) != id) {
        best_.clear();
        const store::History history(play.store());
        const std::map<std::string, store::Best> bests = history.bests(std::string(gameKey));
        const auto best = bests.find(id);
        if (const std::optional<Record> run =
                best != bests.end() ? history.find(best->second.fastestGame) : std::nullopt)
            best_ = inputsOf(run->steps);
    }
    return best_;
}

} // namespace parlor::mice

#include "play/game_play.h"

namespace parlor::play {

bool GamePlay::jumpTo(const Record& record, const ReplayPlace& place) {
    if (place.steps == session().steps().size())
        return false;
    load(record, std::span(record.steps).first(place.steps));
    return true;
}

std::optional<Step> GamePlay::stepTowards(const Record& record, const ReplayPlace& place) const {
    const std::size_t made = session().steps().size();
    return made < place.steps ? std::optional(record.steps[made]) : std::nullopt;
}

} // namespace parlor::play

#include "games/mines/coach/study.h"

#include "core/track.h"

namespace parlor::mines {

Study studyGame(const Record& record, const Budget& budget) {
    // The hardest Expert boards take a second. Larger ones would go on improving for long.
    constexpr double secondsForClicks = 4;
    Study study{judgeGame(record, budget)};
    const StandingMoves game(record);
    if (!game.start.started() || game.moves.empty())
        return study;
    study.pace = paceOf(game, record);
    if (record.asText)
        study.pace->hesitations.clear();
    std::vector<Cell> idle;
    for (const TrackPoint& point : placesOf(Note::WastedClick, record.track))
        idle.push_back({point.x / TrackPoint::perCell, point.y / TrackPoint::perCell});
    Budget forClicks = budget;
    forClicks.deadline = std::min(budget.deadline.value_or(Instant::max()), deadlineIn(secondsForClicks));
    study.clicks = auditClicks(game, idle, forClicks);
    return study;
}

} // namespace parlor::mines

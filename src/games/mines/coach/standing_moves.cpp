#include "games/mines/coach/standing_moves.h"

#include "core/session.h"

namespace parlor::mines {

StandingMoves::StandingMoves(const Record& record)
    : start(Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps).game().asDealt()) {
    if (start.deal().first || !start.deal().mines.empty())
        start.layMinesNow();
    std::vector<Game::Move> undone;
    for (std::size_t index = 0; index < record.steps.size(); ++index) {
        const Step& step = record.steps[index];
        if (step.isMove()) {
            moves.push_back({Game::parseMove(step.text), index});
            undone.clear();
        } else if (step.isUndo() && !moves.empty()) {
            undone.push_back(moves.back().move);
            moves.pop_back();
        } else if (step.isRedo() && !undone.empty()) {
            moves.push_back({undone.back(), index});
            undone.pop_back();
        }
    }
}

} // namespace parlor::mines

#include "games/mines/play/skill_notes.h"

#include "core/session.h"
#include "games/mines/coach/hint.h"

namespace parlor::mines {
namespace {

Deal dealBefore(std::size_t step, const Record& record) {
    const Game game =
        Session<Game>::replay(Game::fromId(GameId::parse(record.id)), std::span(record.steps).first(step))
            .game();
    const Position position = positionOf(game);
    return dealOf(game.layout(), withProvedFlags(position, Solver().analyze(position)));
}

} // namespace

SkillNotes skillNotesOf(const Record& record, const Budget& budget) {
    // A longer wait is a break, and says nothing of the pattern.
    constexpr Milliseconds longestThought(30'000);
    SkillNotes notes;
    std::optional<std::pair<Skill, std::size_t>> lastMistake;
    for (const Judgement& judgement : judgeGame(record, budget)) {
        if (!judgement.skill || judgement.step == 0)
            continue;
        play::Tally& tally = notes.tallies[*judgement.skill];
        ++tally.tries;
        if (isMistake(judgement.play)) {
            lastMistake = {*judgement.skill, judgement.step};
            continue;
        }
        ++tally.successes;
        tally.time +=
            std::min(record.steps[judgement.step].at - record.steps[judgement.step - 1].at, longestThought);
    }
    if (lastMistake)
        notes.mistake = {lastMistake->first, dealBefore(lastMistake->second, record)};
    return notes;
}

} // namespace parlor::mines

#include "games/code/play/code_play.h"

#include "games/code/coach/dealer.h"
#include "games/code/play/preferences.h"
#include "games/code/words/verdicts.h"

namespace parlor::code {

Analysis analyse(const Situation& situation, const Budget& budget) {
    Adviser adviser(situation.settings);
    Analysis found{adviser.possibilitiesIn(situation)};
    if (!found.possible.conflict)
        found.advice = adviser.adviseOn(situation, budget);
    return found;
}

CodePlay::CodePlay(const play::Environment& environment)
    : SessionPlay(environment, code::kind(), Game({}, 0)) {}

play::DealSpec CodePlay::newDeal(const std::string& /*choice*/) {
    return {dealGame(storedPreferences(store()).settings, environment().newSeed()).id().text()};
}

play::DealSpec CodePlay::dealLikeThis(Seed seed) const {
    return {dealGame(game().settings(), seed).id().text()};
}

/// The secret is the same with any number of guesses, and in Deduce.
std::string CodePlay::dealKey() const {
    const Settings& settings = game().settings();
    return parlorGuesses() ? std::string()
                           : Game({.length = settings.length,
                                   .range = {0, settings.range.count},
                                   .repeats = settings.repeats},
                                  game().seed())
                                 .id()
                                 .text();
}

void CodePlay::load(const Record& record, std::span<const Step> steps) {
    mutableSession() = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
}

play::Award CodePlay::award(bool ranks) const {
    if (!ranks || game().outcome() != Outcome::Won)
        return {};
    const store::Entry earned{.ranking = rankingOf(game().settings()),
                              .value = game().guessesMade(),
                              .tieBreak = session().elapsed(environment().now()).count()};
    const std::optional<store::Entry> best = bestResult(store(), game().settings());
    if (best && std::pair(best->value, best->tieBreak) <= std::pair(earned.value, earned.tieBreak))
        return {};
    return {.entry = earned};
}

std::optional<std::string> CodePlay::hintRefusal() const {
    if (parlorGuesses())
        return say("Here Parlor does the guessing, so there are no hints.");
    return std::nullopt;
}

play::Search CodePlay::hintSearch() {
    return play::makeSearch(
        [situation = situationOf(game())](const Budget& budget) { return analyse(situation, budget); },
        [this](const Analysis& found) { hint_ = found; });
}

std::vector<HintStep> CodePlay::hintSteps() const {
    std::vector<HintStep> steps;
    if (!game().rows().empty())
        steps.push_back(
            {remainingText(hint_.possible.remaining), wording().factText(hint_.possible, game().rows())});
    const Advice& advice = hint_.advice.value();
    steps.push_back({say("Guess {}", wording().textOf(advice.best.guess)),
                     wording().adviceText(advice, game().guessesLeft())});
    return steps;
}

play::Search CodePlay::reviewSearch(const Record& record) {
    return play::makeSearch([steps = record.steps, dealt = game().asDealt()](
                                const Budget& budget) { return judgeGuesses(dealt, steps, budget); },
                            [this](const std::vector<Judgement>& found) { judgements_ = found; });
}

Review CodePlay::review(const Record& /*record*/) const {
    return reviewOf(judgements_, wording(), game().settings().mode);
}

} // namespace parlor::code

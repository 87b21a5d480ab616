#include "games/code/play/code_play.h"

#include "games/code/coach/dealer.h"
#include "games/code/play/code_tutor.h"
#include "games/code/play/preferences.h"
#include "games/code/words/steps.h"
#include "games/code/words/verdicts.h"

namespace parlor::code {

Analysis analyse(const Situation& situation, const Budget& budget) {
    Adviser adviser(situation.settings);
    Analysis found{adviser.possibilitiesIn(situation)};
    if (!found.possible.conflict)
        found.advice = adviser.adviseOn(situation, budget);
    return found;
}

Analysis analyse(const Situation& situation, const Knowledge& noted, const Budget& budget) {
    Analysis found = analyse(situation, budget);
    if (situation.rows.empty())
        return found;
    const Knowledge& proved = found.possible.known;
    Knowledge start = Knowledge::atFirst(situation.settings);
    for (int place = 0; place < start.length; ++place)
        found.notesAreWrong |= (noted.places[place] & proved.places[place]) == 0;
    for (int place = 0; !found.notesAreWrong && place < start.length; ++place)
        start.places[place] = noted.places[place] | proved.places[place];
    const Space space(situation.settings);
    Reasoner reasoner(space, situation.rows);
    found.steps = situation.settings.mode == Mode::Deduce ? reasoner.steps(start.tidied())
                                                          : reasoner.news(start.tidied());
    return found;
}

CodePlay::CodePlay(const play::Environment& environment)
    : SessionPlay(environment, code::kind(), Game({}, 0)), practice_(environment, std::string(gameKey)) {}

play::DealSpec CodePlay::newDeal(const std::string& choice) {
    if (choice.empty() && puzzle())
        return {puzzleGame(puzzleProgress.after(store(), *puzzle())).id().text()};
    Preferences preferences = storedPreferences(store());
    if (!choice.empty()) {
        preferences.settings.mode =
            choice == "deduce" ? Mode::Deduce : (choice == "answer" ? Mode::Answer : Mode::Break);
        storePreferences(store(), preferences);
    }
    return {dealGame(preferences.settings, environment().newSeed()).id().text()};
}

play::DealSpec CodePlay::dealLikeThis(Seed seed) const {
    return {
        (puzzle() ? puzzleGame(*puzzle() % puzzleCount + 1) : dealGame(game().settings(), seed)).id().text()};
}

/// The secret is the same with any number of guesses, and in Deduce.
std::string CodePlay::dealKey() const {
    const Settings& settings = game().settings();
    return !keepsRecords() ? std::string()
                           : Game({.length = settings.length,
                                   .range = {0, settings.range.count},
                                   .repeats = settings.repeats},
                                  game().seed())
                                 .id()
                                 .text();
}

void CodePlay::load(const Record& record, std::span<const Step> steps) {
    mutableSession() = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    noted_ = Knowledge::atFirst(game().settings());
}

void CodePlay::followNotes(const Notes& notes, const std::vector<std::optional<Symbol>>& pegs) {
    noted_ = Knowledge::atFirst(game().settings());
    for (int place = 0; place < noted_.length; ++place) {
        noted_.places[place] &= ~(notes.struck | notes.pencilled[place]);
        if (const std::optional<Symbol> peg = pegs.at(place); peg && deduces())
            noted_.put(place, *peg);
    }
}

play::Award CodePlay::award(bool ranks) const {
    if (puzzle() && game().outcome() == Outcome::Won)
        return {.progress = {puzzleProgress.markSolved(*puzzle())}};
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
    return play::makeSearch([situation = situationOf(game()), noted = noted_](
                                const Budget& budget) { return analyse(situation, noted, budget); },
                            [this](const Analysis& found) { hint_ = found; });
}

std::span<const ReasoningStep> CodePlay::reasoningAt(std::size_t hintStep) const {
    const std::span steps(hint_.steps);
    if (!deduces())
        return hintStep == 0 ? steps : steps.first(0);
    return hintStep < steps.size() ? steps.subspan(hintStep, 1) : steps.first(0);
}

std::vector<HintStep> CodePlay::hintSteps() const {
    const StepWording words(wording(), game().rows());
    std::vector<HintStep> steps;
    if (deduces())
        for (const ReasoningStep& step : hint_.steps)
            steps.push_back(words.of(step));
    else if (!game().rows().empty())
        steps.push_back({remainingText(hint_.possible.remaining), words.newsText(hint_.steps)});
    if (hint_.notesAreWrong && !steps.empty())
        steps[0].paragraphs.insert(
            steps[0].paragraphs.begin(),
            say("One of your marks or pegs does not fit the rows, so this hint does without them."));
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

play::Search CodePlay::skillSearch(const Record& record) {
    // Judging a larger game would keep both cores busy for many seconds.
    constexpr int largestStudied = 40;
    if (parlorGuesses() || game().settings().length * game().settings().range.count > largestStudied)
        return {};
    return play::makeSearch([steps = record.steps, dealt = game().asDealt()](
                                const Budget& budget) { return judgeGuesses(dealt, steps, budget); },
                            [this, played = game()](const std::vector<Judgement>& judged) {
                                skill_ =
                                    judged.empty() ? Figures() : Figures().add("skill", meanSkill(judged));
                                if (const std::optional<play::Mistake> mistake = mistakeIn(played, judged))
                                    practice_.noteMistake(mistake->topic, mistake->setup);
                            });
}

Review CodePlay::review(const Record& /*record*/) const {
    return reviewOf(judgements_, wording(), game().settings().mode);
}

} // namespace parlor::code

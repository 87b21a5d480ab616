#include "games/bubbles/play/bubbles_play.h"

#include "core/system/process.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/play/bubbles_tutor.h"
#include "games/bubbles/play/progress.h"
#include "games/bubbles/words/clearing.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/verdicts.h"

namespace parlor::bubbles {

BubblesPlay::BubblesPlay(const play::Environment& environment)
    : SessionPlay(environment, bubbles::kind(), Game({})), practice_(environment, std::string(gameKey)),
      parTask_(environment.runner, Milliseconds(0)) {}

Summary BubblesPlay::summary() const {
    Summary summary = summaryOf(session());
    if (const std::optional<int> par = parScore(); par && session().over() && !game().deal().goal)
        summary.figures.add("par", *par);
    return summary;
}

play::DealSpec BubblesPlay::newDeal(const std::string& choice) {
    const int current = choice.empty() ? puzzleNumberOf(game().deal()).value_or(0) : 0;
    if (choice == "puzzle" || current > 0)
        return {idOf(puzzleDeal(puzzleProgress.after(store(), current))).text()};
    return {idOf({storedSettings(store()), environment().newSeed()}).text()};
}

play::DealSpec BubblesPlay::dealLikeThis(Seed seed) const {
    if (const std::optional<int> number = puzzleNumberOf(game().deal()))
        return {idOf(puzzleDeal(*number % puzzleCount + 1)).text()};
    return {
        idOf({game().deal().given ? Settings{.scoring = game().settings().scoring} : game().settings(), seed})
            .text()};
}

void BubblesPlay::load(const Record& record, std::span<const Step> steps) {
    const Deal before = game().deal();
    mutableSession() = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    storedPar_ = parOf(record.summary);
    if (game().deal() == before)
        return;
    parTask_.cancel();
    par_.reset();
    guide_ = Guide(game().settings().scoring);
}

play::Award BubblesPlay::award(bool ranks) const {
    play::Award earned;
    if (const std::optional<int> puzzle = puzzleNumberOf(game().deal()); puzzle && game().solved())
        earned.progress.push_back(puzzleProgress.markSolved(*puzzle));
    if (const std::string ranking = rankingOf(game().settings());
        ranks && keepsRecords() && game().score() > store().highScore(ranking))
        earned.entry = {.ranking = ranking, .value = game().score()};
    return earned;
}

std::optional<int> BubblesPlay::parScore() const {
    return storedPar_ || !par_ ? storedPar_ : par_->score;
}

void BubblesPlay::findPar(std::function<void()> found) {
    if (par_ || parTask_.busy())
        return;
    const Board dealt = game().asDealt().board();
    const bool inBackground = static_cast<bool>(environment().runner.post);
    parTask_.start(play::makeSearch(
                       [=, scoring = game().settings().scoring](const Budget& budget) {
                           if (inBackground)
                               giveWayToOtherThreads();
                           return parLine(dealt, scoring, budget);
                       },
                       [this, dealt](const Line& line) {
                           par_ = line;
                           guide_.rememberPar(dealt, line);
                       }),
                   std::move(found));
}

Record BubblesPlay::replayOf(const Line& line) const {
    constexpr Milliseconds betweenMoves(700);
    Record shown{
        .game = std::string(gameKey), .id = game().id().text(), .player = say("the coach"), .assisted = true};
    for (const Cell move : line.moves) {
        shown.steps.push_back({shown.time, Game::moveText(move)});
        shown.time += betweenMoves;
    }
    shown.summary = kind().judge(shown);
    return shown;
}

play::Search BubblesPlay::hintSearch() {
    return play::makeSearch(
        [guide = guide_, board = game().board(), toClear = game().deal().isToClear()](const Budget& budget) {
            const Advice advice = guide.adviseOn(board, budget);
            return std::pair(advice, toClear ? clearingOf(board, advice.line, budget) : Clearing());
        },
        [this](const std::pair<Advice, Clearing>& found) {
            std::tie(advice_, clearing_) = found;
            guide_.remember(game().board(), advice_.line);
        });
}

std::vector<HintStep> BubblesPlay::hintSteps() const {
    if (game().deal().isToClear())
        return clearingSteps(game().board(), advice_, clearing_, environment().medium);
    return {planStep(advice_, game(), environment().medium), areaStep(advice_, game(), environment().medium)};
}

play::Search BubblesPlay::reviewSearch(const Record& record) {
    return play::makeSearch(
        [record, par = par_](const Budget& budget) { return assessmentOf(record, par, budget); },
        [this](const Assessment& found) { assessment_ = found; });
}

Review BubblesPlay::review(const Record& /*record*/) const {
    return reviewOf(assessment_, environment().medium);
}

play::Search BubblesPlay::skillSearch(const Record& record) {
    return play::makeSearch([dealt = game().asDealt(), steps = record.steps](
                                const Budget& budget) { return missedEnding(dealt, steps, budget); },
                            [this](const std::optional<play::Mistake>& mistake) {
                                if (mistake)
                                    practice_.noteMistake(mistake->topic, mistake->setup);
                            });
}

} // namespace parlor::bubbles

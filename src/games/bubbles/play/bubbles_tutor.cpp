#include "games/bubbles/play/bubbles_tutor.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/words/clearing.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/verdicts.h"
#include "games/bubbles/words/words.h"

namespace parlor::bubbles {
namespace {

using namespace std::chrono_literals;
using Kind = play::Answer::Kind;

constexpr const char* joining = "joining";
constexpr const char* columns = "columns";
constexpr const char* saving = "saving";
constexpr const char* clearing = "clearing";

/// A person can think an ending through from this many bubbles, and the coach can prove it.
constexpr int largestEnding = 36;

Line bestOn(const Board& board, Scoring scoring, const Budget& budget = {}) {
    return solve(board, scoring, {.stopped = budget.stopped}, {workInASecond / 20});
}

bool isToClear(Scoring scoring, const Line& best) {
    return scoring == Scoring::SameGame && best.cleared;
}

/// The last tenth of the best score is left to the perfectionist.
int targetFor(const Line& best) {
    return best.score - std::abs(best.score) / 10;
}

/// Whether always popping the largest area would meet the goal.
bool yieldsToGreed(const Board& dealt, Scoring scoring, const Line& best) {
    std::vector<Cell> moves;
    for (Board board = dealt; hasMove(board); popAt(board, scoring, moves.back()))
        moves.push_back(std::ranges::max(areasOn(board), {}, &std::vector<Cell>::size).front());
    const Line greedy = lineOf(dealt, scoring, moves);
    return isToClear(scoring, best) ? greedy.cleared : greedy.score >= targetFor(best);
}

bool teaches(const std::string& topic, const Board& board, Scoring scoring, const Line& best) {
    const Advice advice = adviceOf(board, scoring, best);
    const bool joinsSaved = advice.effect.join && advice.effect.join->colour == advice.savedArea.colour;
    if (topic == clearing)
        return best.cleared;
    if (topic == saving)
        return advice.savedArea.move >= 3 && advice.savedArea.spent == 0;
    return joinsSaved && advice.savedArea.move == 1 &&
           (advice.effect.columnsEmptied > 0) == (topic == columns);
}

} // namespace

std::vector<play::Topic> BubblesTutor::topics() const {
    const auto lesson = [](const char* page) { return std::vector<play::Exercise>{{.teaching = say(page)}}; };
    return {
        {joining, say("Join before you pop"), say("Pop what lies between two areas, and they become one."),
         15s,
         lesson(toSay("Two areas of 3 are worth 12 points, but one area of 6 is worth 30. Before you pop an "
                      "area, look for more of its colour, and for what keeps the two apart."))},
        {columns, say("Close a column"), say("An empty column closes, and its neighbours meet."), 20s,
         lesson(toSay("When a column is empty, those on its right move over. That is the only way in which "
                      "bubbles move sideways, so it can join areas that no fall would."))},
        {saving, say("Save one colour"), say("Leave the commonest colour alone until it is one area."), 40s,
         lesson(toSay("Pick the colour that has the most bubbles, and pop the others first, starting with "
                      "those that split it. Pop your colour when it can grow no more."))},
        {clearing, say("Strand no bubble"), say("Find each lone bubble a partner before that is popped."),
         35s,
         lesson(toSay("A bubble that is the last of its colour can never pop. Look at the lone bubbles "
                      "first, and do not pop the area that one of them needs until they have met."))}};
}

std::string BubblesTutor::drill(const std::string& topic, Seed seed) const {
    const Scoring scoring = topic == clearing ? Scoring::SameGame : Scoring::Classic;
    const Size size = topic == saving ? Size{5, 5} : (topic == columns ? Size{5, 3} : Size{4, 4});
    for (Random random(seed);;) {
        const Board board = randomBoard(size, 3, random);
        if (areasOn(board).size() < 3)
            continue;
        if (const Line best = bestOn(board, scoring);
            best.optimal && teaches(topic, board, scoring, best) && !yieldsToGreed(board, scoring, best))
            return idOf(dealOf(board, scoring)).text();
    }
}

void BubblesTutor::set(const std::string& /*topic*/, const play::Exercise& exercise) {
    game_ = Game::fromId(GameId::parse(exercise.setup));
    const Scoring scoring = game_.settings().scoring;
    position_ = {game_.board(), 0, bestOn(game_.board(), scoring)};
    target_ = isToClear(scoring, position_.best) ? std::nullopt : std::optional(targetFor(position_.best));
    refused_.clear();
    stages_.clear();
}

std::string BubblesTutor::task() const {
    return target_ ? say("Finish with at least {} points.", groupedNumber(*target_))
                   : say("Clear the board.");
}

play::Answer BubblesTutor::attempt(std::string_view move) {
    const Cell cell = Game::parseMove(move);
    refused_.clear();
    if (const std::optional<Refusal> refusal = game_.refusal(cell))
        return {Kind::Refused, refusalText(*refusal, game_)};
    const Assessment tried = assessMove(position_, game_.settings().scoring, !target_, cell, {});
    const PositionValue& after = tried.positions.back();
    if (target_ ? after.reach() < *target_ : !after.best.cleared) {
        refused_ = areaAt(game_.board(), cell);
        return {Kind::Wrong, attemptText(tried, medium_)};
    }
    position_ = after;
    effect_ = game_.play(cell);
    if (game_.outcome() == Outcome::Playing)
        return {Kind::Partial};
    return {Kind::Right,
            target_ ? say("You scored {}.", groupedNumber(game_.score())) : say("You cleared the board.")};
}

std::vector<HintStep> BubblesTutor::solve() {
    std::vector<HintStep> steps;
    Game game = game_;
    for (Line line = position_.best; !line.moves.empty(); line.moves.erase(line.moves.begin())) {
        const Advice advice = adviceOf(game.board(), game.settings().scoring, line);
        stages_.push_back({game, advice.effect, target_ ? Clearing() : clearingOf(game.board(), line, {})});
        HintStep step{say("Pop {}", areaName(advice.effect, medium_)), {effectText(advice, medium_)}};
        if (!target_)
            step.paragraphs =
                clearingSteps(game.board(), advice, stages_.back().clearing, medium_).front().paragraphs;
        steps.push_back(step);
        game.play(line.moves.front());
    }
    return steps;
}

std::optional<play::Mistake> missedEnding(const Game& dealt, std::span<const Step> steps,
                                          const Budget& budget) {
    // A loss of a few points is not worth a second look.
    constexpr int leastLoss = 10;
    const Scoring scoring = dealt.settings().scoring;
    Game game = dealt;
    std::vector<std::pair<Board, int>> endings;
    for (const Step& step : steps) {
        if (bubblesOn(game.board()) <= largestEnding)
            endings.emplace_back(game.board(), game.score());
        game.play(Game::parseMove(step.text));
    }
    // The last position from which the goal was still in reach is the one in which it was missed.
    for (auto ending = endings.rbegin(); ending != endings.rend() && !budget.spent(); ++ending) {
        const Line best = bestOn(ending->first, scoring, budget);
        const bool missed = isToClear(scoring, best)
                                ? bubblesOn(game.board()) > 0
                                : targetFor(best) - (game.score() - ending->second) >= leastLoss;
        if (best.optimal && missed)
            return play::Mistake{
                isToClear(scoring, best) ? clearing : saving,
                idOf(dealOf(cropped(ending->first, {smallestSide, smallestSide}), scoring)).text()};
    }
    return std::nullopt;
}

} // namespace parlor::bubbles

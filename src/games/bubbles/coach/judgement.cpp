#include "games/bubbles/coach/judgement.h"

#include "games/bubbles/coach/search/solver.h"

#include <atomic>
#include <numeric>
#include <set>

namespace parlor::bubbles {
namespace {

/// The first look is shared among all positions, and each second look is for one. More work makes a review
/// more accurate, but slower.
constexpr std::int64_t firstLookWork = 2 * workInASecond;
constexpr std::int64_t secondLookWork = workInASecond / 4;
constexpr int secondLookRounds = 6;
constexpr std::size_t secondLooksInARound = 2;

std::vector<PlayedMove> standingMoves(std::span<const Step> steps) {
    std::vector<PlayedMove> moves;
    std::vector<PlayedMove> undone;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const bool undo = steps[index].isUndo();
        if (steps[index].isMove()) {
            moves.push_back({index, Game::parseMove(steps[index].text)});
        } else if (std::vector<PlayedMove>& from = undo ? moves : undone; !from.empty()) {
            (undo ? undone : moves).push_back({index, from.back().cell});
            from.pop_back();
        }
    }
    return moves;
}

PositionValue positionAfter(PositionValue position, Scoring scoring, Cell move) {
    position.best = carriedOver(position.board, scoring, position.best, move);
    position.earned += popAt(position.board, scoring, move);
    return position;
}

void search(Assessment& assessment, const std::vector<std::size_t>& places, std::int64_t work,
            const Budget& budget) {
    std::atomic<std::size_t> next = 0;
    inParallel(budget.threads, [&](int /*thread*/) {
        for (std::size_t taken = next++; taken < places.size(); taken = next++) {
            PositionValue& position = assessment.positions[places[taken]];
            position.best = solve(position.board, assessment.scoring,
                                  {.stopped = [&] { return budget.spent(); }}, {work, position.best});
        }
    });
}

/// Passes good lines between neighbouring positions, so that noise in the search is not blamed on the player.
void share(Assessment& assessment) {
    std::vector<PositionValue>& positions = assessment.positions;
    for (std::size_t move = 0; move < assessment.moves.size(); ++move) {
        Line carried = carriedOver(positions[move].board, assessment.scoring, positions[move].best,
                                   assessment.moves[move].cell);
        if (carried.score > positions[move + 1].best.score)
            positions[move + 1].best = std::move(carried);
        positions[move + 1].best.optimal |= positions[move].best.optimal && assessment.lossAt(move) == 0;
    }
    for (std::size_t move = assessment.moves.size(); move-- > 0;) {
        if (assessment.lossAt(move) > 0)
            continue;
        Line& best = positions[move].best;
        best.moves = positions[move + 1].best.moves;
        best.moves.insert(best.moves.begin(), assessment.moves[move].cell);
        best.score = positions[move + 1].reach() - positions[move].earned;
        best.cleared = positions[move + 1].best.cleared;
    }
}

} // namespace

std::vector<std::size_t> Assessment::costliestFirst() const {
    std::vector<std::size_t> order(moves.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t move) { return lossAt(move); });
    return order;
}

Assessment assess(const Game& dealt, std::span<const Step> steps, std::optional<Line> par,
                  const Budget& budget) {
    Assessment assessment{.scoring = dealt.settings().scoring,
                          .toClear = dealt.deal().isToClear(),
                          .moves = standingMoves(steps)};
    if (!par)
        par = parLine(dealt.board(), assessment.scoring, {.stopped = [&] { return budget.spent(); }});
    if (!budget.spent())
        assessment.par = par->score;
    assessment.positions.push_back({dealt.board(), 0, std::move(*par)});
    for (const PlayedMove& move : assessment.moves)
        assessment.positions.push_back(
            positionAfter(assessment.positions.back(), assessment.scoring, move.cell));
    if (assessment.moves.empty())
        return assessment;

    std::vector<std::size_t> places(assessment.moves.size());
    std::iota(places.begin(), places.end(), 1);
    search(assessment, places, firstLookWork / std::ssize(places), budget);
    share(assessment);
    // Search longer after the costliest moves, in case the loss was only a line that the first search missed.
    std::set<std::size_t> looked;
    for (int round = 0; round < secondLookRounds; ++round) {
        budget.report((round + 4.0) / (secondLookRounds + 4));
        std::vector<std::size_t> chosen;
        for (const std::size_t move : assessment.costliestFirst())
            if (chosen.size() < secondLooksInARound && assessment.lossAt(move) > 0 &&
                !assessment.positions[move + 1].best.optimal && looked.insert(move).second)
                chosen.push_back(move + 1);
        search(assessment, chosen, secondLookWork, budget);
        share(assessment);
    }
    return assessment;
}

Assessment assessMove(const PositionValue& before, Scoring scoring, bool toClear, Cell cell,
                      const Budget& budget) {
    Assessment assessment{.scoring = scoring,
                          .toClear = toClear,
                          .moves = {{0, cell}},
                          .positions = {before, positionAfter(before, scoring, cell)}};
    search(assessment, {1}, secondLookWork, budget);
    share(assessment);
    return assessment;
}

} // namespace parlor::bubbles

// Makes and proves Bubble Breaker's puzzles: parlor-make-puzzles > assets/coach/bubbles-puzzles.txt
// Each line has a game ID, and in how many random games one would meet the goal.

#include "games/bubbles/coach/bitboard/kernels.h"
#include "games/bubbles/coach/line.h"
#include "games/bubbles/formats/puzzles.h"

#include <fmt/core.h>

#include <cmath>
#include <unordered_map>

namespace {

using namespace parlor;
using namespace parlor::bubbles;

constexpr double easiestOdds = 3;
constexpr double hardestOdds = 50'000;
constexpr std::size_t mostPositions = 400'000;

/// Every way to play a board.
class Census {
public:
    struct Ending {
        /// The most points in classic. In samegame, 1 if it can be cleared.
        int best = 0;
        /// That random moves get there.
        double chance = 1;
    };

    explicit Census(Scoring scoring) : evaluator_{&networksFor(scoring), scoring} {}

    bool complete() const { return seen_.size() < mostPositions; }

    Ending from(const SmallPosition& position) {
        const std::uint64_t hash = kernels_.hash(position);
        if (const auto known = seen_.find(hash); known != seen_.end())
            return known->second;
        const bool classic = evaluator_.scoring == Scoring::Classic;
        std::vector<Child<SmallPosition>> children(position.left / 2);
        children.resize(complete() ? kernels_.expand(position, evaluator_, children.data()) : 0);
        Ending ending{!classic && position.left == 0 ? 1 : 0, children.empty() ? 1.0 : 0.0};
        for (const Child<SmallPosition>& child : children) {
            const Ending later = from(child.position);
            const int total =
                later.best +
                (classic ? areaPoints(evaluator_.scoring, position.left - child.position.left) : 0);
            if (total > ending.best)
                ending = {total, 0};
            if (total == ending.best)
                ending.chance += later.chance / static_cast<double>(children.size());
        }
        return seen_[hash] = ending;
    }

private:
    const Kernels<SmallPosition>& kernels_ = bestKernels().small;
    Evaluator evaluator_;
    std::unordered_map<std::uint64_t, Ending> seen_;
};

/// Always the smallest area, or always the largest, is no puzzle.
bool yieldsToHabit(const Deal& deal) {
    const Board dealt = fillBoard(deal);
    std::vector<Cell> largestFirst;
    for (Board board = dealt; hasMove(board); popAt(board, deal.settings.scoring, largestFirst.back()))
        largestFirst.push_back(std::ranges::max(areasOn(board), {}, &std::vector<Cell>::size).front());
    return std::ranges::any_of(std::array{std::vector<Cell>(), largestFirst},
                               [&](const std::vector<Cell>& moves) {
                                   const Line line = lineOf(dealt, deal.settings.scoring, moves);
                                   return deal.goal->score ? line.score >= *deal.goal->score : line.cleared;
                               });
}

Settings settingsOf(int number) {
    constexpr std::array<std::array<int, 3>, 6> shapes{
        {{4, 4, 3}, {5, 5, 3}, {5, 5, 4}, {6, 5, 4}, {6, 6, 4}, {7, 6, 5}}};
    const auto [width, height, colours] = shapes.at((number - 1) * shapes.size() / puzzleCount);
    return {{width, height}, colours, number % 2 == 1 ? Scoring::SameGame : Scoring::Classic};
}

} // namespace

int main() {
    const double step = std::pow(hardestOdds / easiestOdds, 1.0 / puzzleCount);
    Random random(1);
    for (int number = 1; number <= puzzleCount;) {
        Deal deal{.settings = settingsOf(number), .seed = random.nextSeed(), .goal = Goal{number}};
        Census census(deal.settings.scoring);
        const auto [best, chance] = census.from(SmallPosition::of(fillBoard(deal)));
        if (deal.settings.scoring == Scoring::Classic)
            deal.goal->score = best;
        const double lowest = easiestOdds * std::pow(step, number - 1);
        if (!census.complete() || best == 0 || 1 / chance < lowest || 1 / chance >= lowest * step ||
            yieldsToHabit(deal))
            continue;
        fmt::print("{} {:.1f}\n", idOf(deal).text(), 1 / chance);
        ++number;
    }
}

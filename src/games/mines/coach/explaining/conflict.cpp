#include "games/mines/coach/explaining/conflict.h"

#include "games/mines/coach/counting/census.h"
#include "games/mines/coach/explaining/prover.h"

#include <functional>

namespace parlor::mines {
namespace {

/// Far below the usual limit, since a conflict takes many counts.
constexpr std::int64_t conflictEdges = 100'000;

bool isImpossible(const Position& position, MineCount mineCount, Census& census) {
    Knowledge knowledge(position);
    return census.take(knowledge, conflictEdges, mineCount) == Counted::Impossible || knowledge.conflict();
}

std::optional<int> nearestFittingCount(Position position, Census& census) {
    const auto covered = static_cast<int>(std::ranges::count_if(position.sights, std::not_fn(isNumber)));
    const int from = std::min(position.mines, covered);
    const int mostTried = std::max(2'000'000 / position.size().area(), 2);
    for (int distance = 0; distance <= std::min(covered, mostTried); ++distance) {
        for (const int mines : {from + distance, from - distance}) {
            position.mines = mines;
            if (mines >= 0 && mines <= covered && !isImpossible(position, MineCount::Used, census))
                return mines;
        }
    }
    return std::nullopt;
}

} // namespace

Conflict conflictIn(const Position& position, std::optional<Cell> blamed) {
    Census census;
    if (!blamed || !isImpossible(position, MineCount::Ignored, census))
        return {.fittingMines = nearestFittingCount(position, census)};
    Prover prover(position);
    const std::optional<int> start = prover.numberAt(*blamed);
    if (!start)
        return {{*blamed}};
    constexpr std::size_t mostPruned = 150;
    Prover::Numbers numbers = prover.numbersLinkedTo(*start, mostPruned);
    if (prover.canMeet(numbers))
        return {{*blamed}};
    for (std::size_t index = numbers.size(); index-- > 0;) {
        Prover::Numbers fewer = numbers;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (!prover.canMeet(fewer))
            numbers = std::move(fewer);
    }
    Conflict conflict;
    for (const int index : numbers)
        conflict.numbers.push_back(prover.number(index).cell);
    std::ranges::sort(conflict.numbers, {}, [&](Cell cell) { return position.size().indexOf(cell); });
    return conflict;
}

} // namespace parlor::mines

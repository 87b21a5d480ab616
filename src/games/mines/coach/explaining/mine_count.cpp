#include "games/mines/coach/explaining/mine_count.h"

namespace parlor::mines {

CountArgument::CountArgument(const Position& position)
    : position_(position), local_(position), bare_(position.size(), position.mines) {
    local_.deduce();
    exact_ = census_.take(local_, usualEdges, MineCount::Ignored) == Counted::Exactly;
    census_.teach(local_);
    forEachCell(position.size(), [&](Cell cell) {
        const Spot spot = local_.spotOf(cell);
        if (local_.fact(spot) == Fact::Mine)
            bare_.learnMine(spot);
        else if (local_.fact(spot) == Fact::Number)
            bare_.learnSafe(spot);
    });
}

bool CountArgument::isNeededFor(Cell safe) const {
    return exact_ && local_.unknown(local_.spotOf(safe));
}

bool CountArgument::proves(std::span<const Spot> numbers, Spot spot) {
    Knowledge knowledge = bare_;
    for (const Spot number : numbers)
        knowledge.learnNumber(number, static_cast<int>(position_.sights[knowledge.cellOf(number)]));
    census_.take(knowledge);
    census_.teach(knowledge);
    return knowledge.fact(spot) == Fact::Safe;
}

Deduction CountArgument::explain(std::span<const Cell> safe) {
    constexpr std::size_t mostCellsTried = 4;
    constexpr std::size_t mostNumbersPruned = 150;
    std::vector<Spot> all;
    for (Spot spot = 0; spot < local_.spotCount(); ++spot)
        if (local_.fact(spot) == Fact::Number && bare_.unknownAround(spot) > 0)
            all.push_back(spot);
    const auto touching = [&](std::span<const Spot> numbers, Cell cell) {
        return std::ranges::count_if(local_.steps(), [&](int step) {
            return std::ranges::binary_search(numbers, local_.spotOf(cell) + step);
        });
    };
    std::vector<Cell> cells(safe.begin(), safe.end());
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return touching(all, cell); });
    cells.resize(std::min(cells.size(), mostCellsTried));

    Deduction result{.cell = cells.front(), .pattern = Pattern::MineCount, .minesLeft = bare_.minesLeft()};
    std::vector<Spot> fewest = all;
    for (const Cell cell : all.size() <= mostNumbersPruned ? cells : std::vector<Cell>()) {
        std::vector<Spot> numbers = all;
        for (const Spot dropped : all) {
            std::vector<Spot> fewer = numbers;
            std::erase(fewer, dropped);
            if (proves(fewer, local_.spotOf(cell)))
                numbers = std::move(fewer);
        }
        if (numbers.size() < fewest.size()) {
            fewest = numbers;
            result.cell = cell;
        }
    }

    Inference step{.rule = Rule::MineCount, .safe = {result.cell}};
    for (const Spot spot : fewest) {
        const Cell cell = local_.cellOf(spot);
        step.numbers.push_back({cell, static_cast<int>(position_.sights[cell]),
                                static_cast<int>(position_.sights[cell]) + bare_.need(spot)});
        result.numbers.push_back(cell);
    }
    result.awayFromNumbers = touching(fewest, result.cell) == 0;
    for (const Cell cell : safe)
        if (result.awayFromNumbers && cell != result.cell && touching(fewest, cell) == 0)
            step.safe.push_back(cell);
    forEachCell(position_.size(), [&](Cell cell) {
        if (bare_.fact(bare_.spotOf(cell)) == Fact::Mine)
            result.knownMines.push_back(cell);
    });
    result.steps = {step};
    return result;
}

} // namespace parlor::mines

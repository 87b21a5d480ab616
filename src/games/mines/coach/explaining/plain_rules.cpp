#include "games/mines/coach/explaining/plain_rules.h"

namespace parlor::mines {
namespace {

SmallVector<int> cellsWhere(const SmallVector<int>& cells, const SmallVector<int>& others, bool shared) {
    SmallVector<int> found;
    for (const int cell : cells)
        if (others.contains(cell) == shared)
            found.add(cell);
    return found;
}

/// The 1-2-1 or 1-2-2-1 along a straight wall that starts with this 1-2.
std::optional<Inference> longerPatternFrom(const Inference& pair, const Notebook& notebook) {
    const Cell start = pair.numbers[0].cell;
    const Cell along{pair.numbers[1].cell.x - start.x, pair.numbers[1].cell.y - start.y};
    const auto sideOf = [&](Cell cell) { return along.x != 0 ? cell.y : cell.x; };
    const auto placeOf = [&](Cell cell) {
        return (cell.x - start.x) * along.x + (cell.y - start.y) * along.y;
    };
    Inference pattern;
    std::vector<Cell> wall;
    for (int place = 0; place < 3 || (place == 3 && pattern.numbers.back().need == 2); ++place) {
        const std::optional<int> index =
            notebook.prover().numberAt({start.x + along.x * place, start.y + along.y * place});
        if (!index)
            return std::nullopt;
        const auto [number, open] = notebook.restOf(*index);
        pattern.numbers.push_back(number);
        for (const Cell cell : notebook.cellsOf(open))
            if (std::ranges::find(wall, cell) == wall.end())
                wall.push_back(cell);
    }
    const auto count = static_cast<int>(pattern.numbers.size());
    if (pattern.numbers.back().need != 1 ||
        std::ranges::any_of(wall, [&](Cell cell) { return sideOf(cell) != sideOf(wall.front()); }) ||
        std::ranges::count_if(wall, [&](Cell cell) { return placeOf(cell) >= 0 && placeOf(cell) < count; }) <
            count)
        return std::nullopt;
    pattern.rule = count == 3 ? Rule::OneTwoOne : Rule::OneTwoTwoOne;
    for (const Cell cell : wall) {
        const bool isMine = placeOf(cell) == 2 || placeOf(cell) == (count == 3 ? 0 : 1);
        (isMine ? pattern.mines : pattern.safe).push_back(cell);
    }
    return pattern;
}

} // namespace

void noteSingles(Notebook& notebook) {
    for (int index = 0; index < notebook.prover().numberCount(); ++index) {
        const auto [number, open] = notebook.restOf(index);
        if (!open.empty() && number.need == 0)
            notebook.add({.rule = Rule::AllSafe, .numbers = {number}, .safe = notebook.cellsOf(open)});
        else if (!open.empty() && number.need == open.size())
            notebook.add({.rule = Rule::AllMines, .numbers = {number}, .mines = notebook.cellsOf(open)});
    }
}

void notePairs(Notebook& notebook) {
    for (int index = 0; index < notebook.prover().numberCount(); ++index) {
        const Notebook::Rest first = notebook.restOf(index);
        for (const int other : notebook.numbersBeside(index)) {
            const Notebook::Rest second = notebook.restOf(other);
            const SmallVector<int> safe = cellsWhere(first.open, second.open, false);
            const SmallVector<int> mines = cellsWhere(second.open, first.open, false);
            if (safe.size() + mines.size() == 0 || second.number.need - first.number.need != mines.size())
                continue;
            Inference step{.rule = mines.empty() ? Rule::Subset : Rule::Overlap,
                           .numbers = {first.number, second.number},
                           .mines = notebook.cellsOf(mines),
                           .safe = notebook.cellsOf(safe)};
            step.groups = {{.cells = notebook.cellsOf(cellsWhere(first.open, second.open, true)),
                            .mines = first.number.need,
                            .number = (mines.empty() ? second : first).number.cell}};
            if (patternOf(step) == Pattern::OneTwo)
                if (std::optional<Inference> longer = longerPatternFrom(step, notebook))
                    notebook.add(std::move(*longer));
            notebook.add(std::move(step));
        }
    }
}

} // namespace parlor::mines

#include "games/mines/coach/explaining/case_search.h"

#include "games/mines/coach/explaining/group_search.h"

#include <ranges>
#include <set>

namespace parlor::mines {
namespace {

constexpr int mostSplits = 3;
/// Suppositions that are followed up, for all goals. One with the mine count takes ten times as long.
constexpr int mostTries = 6000;
constexpr int triesOfACount = 10;

class CaseSearch {
public:
    CaseSearch(Notebook& notebook, MineCount mineCount)
        : notebook_(notebook), prover_(notebook.prover()), counts_(mineCount == MineCount::Used),
          openCount_(static_cast<int>(notebook.openCells().size())) {}

    /// The cases that rule out this fact, with up to `splits` further suppositions each. Empty if it finds
    /// none.
    std::vector<Inference> refute(int cell, Fact fact, int splits) {
        const std::size_t before = marks_.size();
        triesLeft_ -= counts_ ? triesOfACount : 1;
        std::vector<Inference> cases;
        if (std::optional<Inference> broken = suppose(cell, fact))
            cases.push_back(std::move(*broken));
        for (const int next : cases.empty() && splits > 0 ? cellsToSplitOn() : std::vector<int>()) {
            if (triesLeft_ <= 0)
                break;
            cases = refute(next, Fact::Mine, splits - 1);
            const std::vector<Inference> others =
                cases.empty() ? cases : refute(next, Fact::Safe, splits - 1);
            std::ranges::copy(others, std::back_inserter(cases));
            if (!others.empty())
                break;
            cases.clear();
        }
        for (; marks_.size() > before; marks_.pop_back())
            prover_.know(marks_.back().cell, Fact::Unknown);
        return cases;
    }

private:
    struct Mark {
        int cell = 0;
        /// The number that forces it, unless it is supposed.
        std::optional<int> forcedBy;
    };

    void mark(int cell, Fact fact, std::optional<int> forcedBy) {
        prover_.know(cell, fact);
        marks_.push_back({cell, forcedBy});
    }

    /// Follows single numbers. Returns the case, if that ends in a contradiction.
    std::optional<Inference> suppose(int cell, Fact fact) {
        std::size_t next = marks_.size();
        for (mark(cell, fact, {}); next < marks_.size(); ++next) {
            for (const int index : prover_.numbersAround(marks_[next].cell)) {
                const auto [number, open] = notebook_.restOf(index);
                if (number.need < 0 || number.need > open.size())
                    return caseOf({.broken = number.cell, .tooMany = number.need < 0}, {index});
                if (number.need == 0 || number.need == open.size())
                    for (const int forced : open)
                        mark(forced, number.need == 0 ? Fact::Safe : Fact::Mine, index);
            }
        }
        std::optional<Inference> broken = counts_ ? countBrokenBy(Fact::Mine) : std::nullopt;
        return broken || !counts_ ? broken : countBrokenBy(Fact::Safe);
    }

    /// The case in which the marks and the numbers need more cells of this kind than there are.
    std::optional<Inference> countBrokenBy(Fact kind) const {
        int room = kind == Fact::Mine ? notebook_.minesLeft() : openCount_ - notebook_.minesLeft();
        for (const Mark& each : marks_)
            room -= prover_.fact(each.cell) == kind ? 1 : 0;
        std::vector<Quota> quotas;
        std::vector<int> sources;
        for (int index = 0; index < prover_.numberCount() && room >= 0; ++index) {
            if (const auto [number, open] = notebook_.restOf(index); !open.empty()) {
                quotas.push_back({open, kind == Fact::Mine ? number.need : open.size() - number.need});
                sources.push_back(index);
            }
        }
        std::vector<int> numbers;
        std::vector<Group> groups;
        for (const int index : packQuotas(quotas)) {
            room -= quotas[index].count;
            numbers.push_back(sources[index]);
            groups.push_back(
                groupOf(quotas[index], kind, prover_.number(sources[index]).cell, notebook_.size()));
            groups.back().bound = Group::Bound::Exactly;
        }
        if (room >= 0)
            return std::nullopt;
        Inference step = caseOf({.tooMany = kind == Fact::Mine}, numbers);
        step.groups = std::move(groups);
        step.minesLeft = notebook_.minesLeft();
        return step;
    }

    /// With only the marks that bear on these numbers, unless it is the count that breaks.
    Inference caseOf(Case shown, std::vector<int> numbers) const {
        std::set<int> needed;
        for (const int number : numbers)
            needed.insert(prover_.number(number).covered.begin(), prover_.number(number).covered.end());
        for (const auto& each : std::views::reverse(marks_)) {
            const Cell cell = notebook_.size().cellAt(each.cell);
            const bool isMine = prover_.fact(each.cell) == Fact::Mine;
            if (!each.forcedBy) {
                shown.supposed.insert(shown.supposed.begin(), {cell, isMine});
            } else if (needed.contains(each.cell) || !shown.broken) {
                (isMine ? shown.forcedMines : shown.forcedSafe).push_back(cell);
                const SmallVector<int>& causes = prover_.number(*each.forcedBy).covered;
                needed.insert(causes.begin(), causes.end());
                std::erase(numbers, *each.forcedBy);
                numbers.insert(numbers.begin(), *each.forcedBy);
            }
        }
        Inference step{.rule = Rule::Case, .supposing = std::move(shown)};
        for (const int number : numbers)
            step.numbers.push_back({prover_.number(number).cell, prover_.number(number).value});
        return step;
    }

    /// The open cells of the numbers near the marks, nearest first.
    std::vector<int> cellsToSplitOn() const {
        constexpr std::size_t mostNumbers = 12;
        std::vector<int> cells;
        for (const int number : prover_.numbersNear(notebook_.size().cellAt(marks_.back().cell), mostNumbers))
            for (const int cell : notebook_.restOf(number).open)
                if (std::ranges::find(cells, cell) == cells.end())
                    cells.push_back(cell);
        return cells;
    }

    Notebook& notebook_;
    Prover& prover_;
    bool counts_;
    int openCount_;
    std::vector<Mark> marks_;
    int triesLeft_ = mostTries;
};

std::size_t lengthOf(const std::vector<Inference>& cases) {
    std::size_t length = 0;
    for (const Inference& step : cases)
        length += 3 + step.numbers.size();
    return length;
}

/// Enough numbers around the cell to prove it, less those that are not needed.
Prover::Numbers numbersThatProve(Prover& prover, Cell cell, Fact fact) {
    for (const std::size_t most : {12, 24, 48, 120}) {
        Prover::Numbers numbers = prover.numbersNear(cell, most);
        if (!prover.proves(numbers, cell, fact))
            continue;
        for (std::size_t index = numbers.size(); index-- > 0;) {
            Prover::Numbers fewer = numbers;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (prover.proves(fewer, cell, fact))
                numbers = std::move(fewer);
        }
        return numbers;
    }
    return prover.numbersNear(cell, SIZE_MAX);
}

} // namespace

bool noteCases(Notebook& notebook, std::span<const std::pair<Cell, Fact>> goals, MineCount mineCount) {
    CaseSearch search(notebook, mineCount);
    std::vector<Inference> best;
    for (int splits = 0; splits <= mostSplits && best.empty(); ++splits) {
        for (const auto& [cell, fact] : goals) {
            std::vector<Inference> cases = search.refute(
                notebook.size().indexOf(cell), fact == Fact::Safe ? Fact::Mine : Fact::Safe, splits);
            if (cases.empty() || (!best.empty() && lengthOf(cases) >= lengthOf(best)))
                continue;
            (fact == Fact::Safe ? cases.back().safe : cases.back().mines).push_back(cell);
            best = std::move(cases);
        }
    }
    std::vector<int> earlier;
    for (Inference& step : best) {
        for (Inference::Number& number : step.numbers)
            number = notebook.restOf(notebook.prover().numberAt(number.cell).value()).number;
        step.supposing.value().place = static_cast<int>(earlier.size()) + 1;
        step.supposing.value().outOf = static_cast<int>(best.size());
        earlier.push_back(notebook.add(std::move(step), earlier));
    }
    return !earlier.empty();
}

void noteEveryWay(Notebook& notebook, std::pair<Cell, Fact> goal, MineCount mineCount) {
    const auto [cell, fact] = goal;
    Inference step{.rule = Rule::EveryWay};
    (fact == Fact::Safe ? step.safe : step.mines).push_back(cell);
    Prover::Numbers numbers;
    if (mineCount == MineCount::Used) {
        step.minesLeft = notebook.minesLeft();
        for (int index = 0; index < notebook.prover().numberCount(); ++index)
            numbers.push_back(index);
    } else {
        numbers = numbersThatProve(notebook.prover(), cell, fact);
    }
    for (const int index : numbers)
        if (const Notebook::Rest rest = notebook.restOf(index); !rest.open.empty())
            step.numbers.push_back(rest.number);
    notebook.add(std::move(step));
}

} // namespace parlor::mines

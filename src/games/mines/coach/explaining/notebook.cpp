#include "games/mines/coach/explaining/notebook.h"

#include <set>

namespace parlor::mines {
namespace {

int effortOf(const Inference& step) {
    switch (step.rule) {
    case Rule::AllMines:
    case Rule::AllSafe: return 1;
    case Rule::OneTwoOne:
    case Rule::OneTwoTwoOne: return 2;
    case Rule::Subset:
    case Rule::Overlap: return patternOf(step) == Pattern::Overlap ? 4 : 3;
    default: return 3 + static_cast<int>(std::max(step.groups.size(), step.numbers.size()));
    }
}

} // namespace

Notebook::Notebook(const Position& position, std::span<const Cell> givenMines)
    : size_(position.size()), prover_(position) {
    for (const Cell cell : givenMines)
        prover_.know(size_.indexOf(cell), Fact::Mine);
    minesLeft_ = position.mines;
    for (int cell = 0; cell < size_.area(); ++cell)
        minesLeft_ -= prover_.fact(cell) == Fact::Mine ? 1 : 0;
}

Notebook::Rest Notebook::restOf(int number) const {
    const Prover::Number& whole = prover_.number(number);
    Rest rest{{whole.cell, whole.value, whole.value}};
    for (const int cell : whole.covered) {
        if (prover_.fact(cell) == Fact::Unknown)
            rest.open.add(cell);
        rest.number.need -= prover_.fact(cell) == Fact::Mine ? 1 : 0;
    }
    return rest;
}

std::vector<int> Notebook::numbersBeside(int number) const {
    std::vector<int> beside;
    for (const int cell : restOf(number).open)
        for (const int other : prover_.numbersAround(cell))
            if (other != number && std::ranges::find(beside, other) == beside.end())
                beside.push_back(other);
    return beside;
}

std::vector<int> Notebook::openCells() const {
    std::vector<int> cells;
    for (int cell = 0; cell < size_.area(); ++cell)
        if (prover_.fact(cell) == Fact::Unknown)
            cells.push_back(cell);
    return cells;
}

int Notebook::add(Inference step, std::vector<int> after) {
    for (const Inference::Number& number : step.numbers)
        for (const int cell : prover_.number(prover_.numberAt(number.cell).value()).covered)
            if (const auto known = stepOf_.find(cell); known != stepOf_.end())
                after.push_back(known->second);
    if (step.minesLeft)
        for (const auto& [cell, earlier] : stepOf_)
            after.push_back(earlier);
    std::ranges::sort(after);
    after.erase(std::ranges::unique(after).begin(), after.end());
    // Steps that two others share count twice, so a long chain could overflow without the cap.
    constexpr int mostEffort = 1'000'000;
    int effort = effortOf(step);
    for (const int earlier : after)
        effort = std::min(effort + entries_[earlier].effort, mostEffort);
    const auto index = static_cast<int>(entries_.size());
    entries_.push_back({std::move(step), std::move(after), effort});
    for (const Fact fact : {Fact::Mine, Fact::Safe}) {
        for (const Cell cell : fact == Fact::Mine ? entries_.back().step.mines : entries_.back().step.safe) {
            int& best = unsettled_.try_emplace(size_.indexOf(cell), index, fact).first->second.first;
            best = effort < entries_[best].effort ? index : best;
        }
    }
    return index;
}

bool Notebook::settle() {
    for (const auto& [cell, conclusion] : unsettled_) {
        stepOf_[cell] = conclusion.first;
        prover_.know(cell, conclusion.second);
        minesLeft_ -= conclusion.second == Fact::Mine ? 1 : 0;
    }
    return !std::exchange(unsettled_, {}).empty();
}

std::optional<int> Notebook::effortFor(Cell cell) const {
    const auto known = stepOf_.find(size_.indexOf(cell));
    return known == stepOf_.end() ? std::nullopt : std::optional(entries_[known->second].effort);
}

std::vector<Inference> Notebook::stepsFor(Cell cell) const {
    std::vector<Inference> steps;
    for (std::set<int> needed{stepOf_.at(size_.indexOf(cell))}; !needed.empty();) {
        const Entry& latest = entries_[needed.extract(std::prev(needed.end())).value()];
        needed.insert(latest.after.begin(), latest.after.end());
        steps.push_back(latest.step);
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace parlor::mines

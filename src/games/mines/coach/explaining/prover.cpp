#include "games/mines/coach/explaining/prover.h"

#include <unordered_set>

namespace parlor::mines {

Prover::Prover(const Position& position)
    : size_(position.size()), numberAt_(size_.area(), -1), around_(size_.area()),
      facts_(size_.area(), Fact::Unknown) {
    forEachCell(size_, [&](Cell cell) {
        if (position.sights[cell] == Sight::Mine)
            facts_[size_.indexOf(cell)] = Fact::Mine;
        if (!isNumber(position.sights[cell]))
            return;
        facts_[size_.indexOf(cell)] = Fact::Number;
        Number number{cell, static_cast<int>(position.sights[cell])};
        forEachNeighbour(size_, cell, [&](Cell next) {
            if (!isNumber(position.sights[next]))
                number.covered.add(size_.indexOf(next));
        });
        if (number.covered.empty())
            return;
        const auto index = static_cast<int>(numbers_.size());
        if (std::ranges::none_of(around_[number.covered[0]],
                                 [&](int other) { return numbers_[other].covered == number.covered; }))
            for (const int covered : number.covered)
                around_[covered].add(index);
        numberAt_[size_.indexOf(cell)] = index;
        numbers_.push_back(number);
    });
}

std::optional<int> Prover::numberAt(Cell cell) const {
    const int index = size_.contains(cell) ? numberAt_[size_.indexOf(cell)] : -1;
    return index < 0 ? std::nullopt : std::optional(index);
}

Prover::Numbers Prover::numbersNear(Cell cell, std::size_t most) const {
    const SmallVector<int>& first = around_[size_.indexOf(cell)];
    Numbers near(first.begin(), first.end());
    std::unordered_set<int> seen(near.begin(), near.end());
    for (std::size_t next = 0; next < near.size() && near.size() < most; ++next)
        for (const int covered : numbers_[near[next]].covered)
            for (const int other : around_[covered])
                if (seen.insert(other).second)
                    near.push_back(other);
    near.resize(std::min(near.size(), most));
    return near;
}

Prover::Numbers Prover::numbersLinkedTo(int number, std::size_t most) const {
    Numbers linked{number};
    for (std::size_t next = 0; next < linked.size() && linked.size() < most; ++next)
        for (const int covered : numbers_[linked[next]].covered)
            forEachNeighbour(size_, size_.cellAt(covered), [&](Cell cell) {
                if (const std::optional<int> other = numberAt(cell);
                    other && std::ranges::find(linked, *other) == linked.end())
                    linked.push_back(*other);
            });
    return linked;
}

void Prover::set(int cell, Fact fact) {
    facts_[cell] = fact;
    trail_.push_back(cell);
}

void Prover::takeBackTo(std::size_t count) {
    for (; trail_.size() > count; trail_.pop_back())
        facts_[trail_.back()] = Fact::Unknown;
}

/// Sets what the number forces by itself. False if it cannot be met.
bool Prover::meet(const Number& number) {
    int need = number.value;
    int open = 0;
    for (const int cell : number.covered) {
        need -= facts_[cell] == Fact::Mine ? 1 : 0;
        open += facts_[cell] == Fact::Unknown ? 1 : 0;
    }
    if (need != 0 && need != open)
        return need > 0 && need < open;
    for (const int cell : number.covered)
        if (facts_[cell] == Fact::Unknown)
            set(cell, need == 0 ? Fact::Safe : Fact::Mine);
    return true;
}

bool Prover::fillIn(std::span<const int> numbers) {
    for (std::size_t known = SIZE_MAX; std::exchange(known, trail_.size()) != trail_.size();) {
        workLeft_ -= std::ssize(numbers);
        if (!std::ranges::all_of(numbers, [this](int index) { return meet(numbers_[index]); }))
            return false;
    }
    return true;
}

bool Prover::fits(std::span<const int> numbers) {
    if (!fillIn(numbers))
        return false;
    if (workLeft_ < 0)
        return true;
    for (const int index : numbers) {
        const SmallVector<int>& covered = numbers_[index].covered;
        const int* open =
            std::ranges::find(covered, Fact::Unknown, [this](int cell) { return facts_[cell]; });
        if (open == covered.end())
            continue;
        return std::ranges::any_of(std::array{Fact::Mine, Fact::Safe}, [&, known = trail_.size()](Fact fact) {
            takeBackTo(known);
            set(*open, fact);
            return fits(numbers);
        });
    }
    return true;
}

bool Prover::canMeet(std::span<const int> numbers) {
    constexpr std::int64_t mostWork = 30'000;
    workLeft_ = mostWork;
    const bool met = fits(numbers);
    takeBackTo(0);
    return met;
}

bool Prover::proves(std::span<const int> numbers, Cell cell, Fact fact) {
    set(size_.indexOf(cell), fact == Fact::Safe ? Fact::Mine : Fact::Safe);
    return !canMeet(numbers);
}

} // namespace parlor::mines

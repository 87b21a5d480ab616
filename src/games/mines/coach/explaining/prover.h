#pragma once

#include "games/mines/coach/counting/frontier.h"

namespace parlor::mines {

/// Answers what a few chosen numbers prove by themselves, with no help from flags, other numbers or the mine
/// count.
class Prover {
public:
    /// A number that touches covered cells. Cells are given by their index.
    struct Number {
        Cell cell;
        int value = 0;
        SmallVector<int> covered;
    };
    using Numbers = std::vector<int>;

    explicit Prover(const Position& position);

    const Number& number(int index) const { return numbers_[index]; }
    std::optional<int> numberAt(Cell cell) const;
    /// The numbers around a covered cell, without any that only repeats another.
    const SmallVector<int>& numbersAround(int cell) const { return around_[cell]; }
    /// The numbers that are linked to a covered cell through shared cells, nearest first.
    Numbers numbersNear(Cell cell, std::size_t most) const;

    /// Whether the numbers prove this fact about the cell. Also false if the work limit is reached.
    bool proves(std::span<const int> numbers, Cell cell, Fact fact);
    /// Grows with the work done so far.
    std::int64_t work() const { return work_; }

private:
    bool fits(std::span<const int> numbers);
    bool fillIn(std::span<const int> numbers);
    bool meet(const Number& number);
    void set(int cell, Fact fact);
    void takeBackTo(std::size_t count);

    Size size_;
    std::vector<Number> numbers_;
    std::vector<int> numberAt_;
    std::vector<SmallVector<int>> around_;
    std::vector<Fact> facts_;
    std::vector<int> trail_;
    std::int64_t work_ = 0;
    std::int64_t workLimit_ = 0;
};

} // namespace parlor::mines

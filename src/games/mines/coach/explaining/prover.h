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

    int numberCount() const { return static_cast<int>(numbers_.size()); }
    const Number& number(int index) const { return numbers_[index]; }
    std::optional<int> numberAt(Cell cell) const;
    /// The numbers around a covered cell, without any that only repeats another.
    const SmallVector<int>& numbersAround(int cell) const { return around_[cell]; }
    /// The numbers that are linked to a covered cell through shared cells, nearest first.
    Numbers numbersNear(Cell cell, std::size_t most) const;

    /// Likewise from a number, and with those that only repeat another.
    Numbers numbersLinkedTo(int number, std::size_t most) const;

    Fact fact(int cell) const { return facts_[cell]; }
    /// Takes a fact as given from now on, or with Unknown no longer.
    void know(int cell, Fact fact) { facts_[cell] = fact; }
    /// Also true if the work limit is reached.
    bool canMeet(std::span<const int> numbers);
    /// Whether the numbers prove this fact about the cell. Also false if the work limit is reached.
    bool proves(std::span<const int> numbers, Cell cell, Fact fact);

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
    std::int64_t workLeft_ = 0;
};

} // namespace parlor::mines

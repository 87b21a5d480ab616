#pragma once

#include "games/mines/rules/position.h"

#include <span>

namespace parlor::mines {

/// From the easiest to see to the hardest.
enum class Rule {
    AllMines, ///< Each number needs all the cells that it has left.
    AllSafe,  ///< A number has all its mines.
    OneTwoOne,
    OneTwoTwoOne,
    Subset,  ///< The second number's cells are all the first's too, and they need as many.
    Overlap, ///< The second needs more than the cells that it shares with the first can hold.
    Groups,  ///< Groups among the first number's cells bound the rest of them.
    Count,   ///< Groups account for the mines that are left.
    Case,    ///< One of the cases that rule out the opposite. The last of them has the conclusion.
    EveryWay,
};

/// Covered cells, with a bound on their mines.
struct Group {
    enum class Bound { AtLeast, AtMost, Exactly };

    std::vector<Cell> cells;
    Bound bound = Bound::Exactly;
    int mines = 0;
    /// The number that it comes from: by itself, or through an earlier step.
    Cell number;
    bool fromEarlierStep = false;
};

/// Suppositions that lead to a contradiction.
struct Case {
    struct Supposition {
        Cell cell;
        bool isMine = false;
    };

    /// The first is the opposite of the conclusion, and the same in every case.
    std::vector<Supposition> supposed;
    std::vector<Cell> forcedMines;
    std::vector<Cell> forcedSafe;
    /// The number that cannot be met, or nothing for the mine count.
    std::optional<Cell> broken;
    bool tooMany = false;
    /// From 1.
    int place = 1;
    int outOf = 1;
};

/// One step of an explanation. It follows from its numbers, the cells around them that are settled, the
/// groups of earlier steps that it names, and the mine count if it has one.
struct Inference {
    struct Number {
        Cell cell;
        int value = 0;
        int need = 0; ///< The value, minus the mines that are known.
    };

    Rule rule = Rule::AllMines;
    std::vector<Number> numbers;
    std::vector<Cell> mines;
    std::vector<Cell> safe;
    std::vector<Group> groups;
    /// The bound that a later step builds on.
    std::optional<Group> yields;
    std::optional<Case> supposing;
    /// The mines that are not yet known, if the step uses that.
    std::optional<int> minesLeft;
};

/// What a player would call a deduction, from the easiest to the hardest.
enum class Pattern { Counting, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Overlap, Corner, Chain, MineCount };

/// Why a cell is safe, or a mine.
struct Deduction {
    Cell cell;
    /// The mines that single numbers give come first, in one step.
    std::vector<Inference> steps;
    /// All numbers that the steps use, in order of use.
    std::vector<Cell> numbers;
    /// The mines that it takes as known from the start.
    std::vector<Cell> givenMines;
    Method method = Method::Single;
    Pattern pattern = Pattern::Counting;
    /// Whether its named pattern shows only once known mines are taken off the numbers.
    bool reduced = false;
};

/// The name of a step on two or more numbers along a wall, or else Overlap.
Pattern patternOf(const Inference& step);

/// Explains one of the `goals`, which must all be certain, by the easiest method that settles any. Of those
/// it takes a short explanation close to `near`. `givenMines` must be certain, and need no explaining.
Deduction easiestDeduction(const Position& position, std::span<const Cell> goals,
                           std::span<const Cell> givenMines = {}, std::optional<Cell> near = {});

} // namespace parlor::mines

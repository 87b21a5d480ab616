#pragma once

#include "games/mines/coach/explaining/prover.h"

namespace parlor::mines {

/// From the easiest to see to the hardest.
enum class Rule {
    AllMines, ///< A number needs all the cells that it has left.
    AllSafe,  ///< A number has all its mines.
    OneTwoOne,
    OneTwoTwoOne,
    Subset,      ///< The second number's cells are all the first's too, and they need as many.
    Overlap,     ///< The second needs more than the cells that it shares with the first can hold.
    Supposition, ///< A mine in the cell would leave a number unmet. That number is listed first.
    EveryCase,
    MineCount,
};

/// One step of an explanation.
struct Inference {
    struct Number {
        Cell cell;
        int value = 0;
        int need = 0; ///< The value, minus the mines that earlier steps found.
    };

    Rule rule = Rule::AllMines;
    std::vector<Number> numbers;
    std::vector<Cell> mines;
    std::vector<Cell> safe;
};

enum class Pattern { None, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, MineCount };

/// Why a cell is safe.
struct Deduction {
    Cell cell;
    std::vector<Inference> steps;
    /// All numbers that the steps use, in order of use.
    std::vector<Cell> numbers;
    Pattern pattern = Pattern::None;

    /// For a Supposition: what would follow, and whether the first number would then have too many mines.
    std::vector<Cell> supposedMines;
    std::vector<Cell> supposedSafe;
    bool overfills = false;

    /// For MineCount: the mines that are certain without the count, and how many others there are.
    std::vector<Cell> knownMines;
    int minesLeft = 0;
    bool awayFromNumbers = false;
};

/// Explains one of these safe cells with as few numbers as it can find. Sets of up to three are all tried,
/// and larger ones while the work allows. Of equals it takes the plainest, and then the one closest to
/// `near`.
Deduction easiestDeduction(const Position& position, std::vector<Cell> safe, std::optional<Cell> near = {});

} // namespace parlor::mines

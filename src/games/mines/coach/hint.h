#pragma once

#include "games/mines/coach/explaining/deduction.h"
#include "games/mines/coach/solver.h"

namespace parlor::mines {

/// What a player knows about the first click of a deal.
struct Start {
    /// Unset if the mines are already laid, so that the first click can hit one.
    std::optional<FirstClick> rule;
    std::optional<Cell> marked;
};
Start startOf(const Deal& deal);

struct Hint {
    enum class Kind {
        Start,
        SafeCell,
        WrongFlag,    ///< The deduction's cell has a flag.
        TooManyFlags, ///< The number at `cell` has too many flags, though none of them is certainly wrong.
        Guess,
        Finished, ///< Every covered cell is a mine.
    };

    Kind kind = Kind::Finished;
    Cell cell;
    Start start;
    int safeCount = 0;
    bool exact = true;
    bool flagged = false;
    std::optional<Deduction> deduction;
    std::optional<Advice> advice;
};

/// The flagged cells that are certain mines, row by row. An explanation builds on them.
std::vector<Cell> provedFlags(const Position& position, const Analysis& analysis);

/// With no flags but those.
Position withProvedFlags(const Position& position, const Analysis& analysis);

/// `near` is where the player last moved. `analysis` must be the solver's latest, and be of this position.
Hint hintFor(const Position& position, const Analysis& analysis, Solver& solver, const Start& start,
             std::optional<Cell> near = {});

} // namespace parlor::mines

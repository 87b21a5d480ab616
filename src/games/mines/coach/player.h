#pragma once

#include "core/budget.h"
#include "games/mines/coach/solver.h"

namespace parlor::mines {

/// A hidden layout, which gives up a number only for a cell that is opened.
class Table {
public:
    explicit Table(Layout layout);

    /// Returns the cell's number, or nothing for a mine.
    std::optional<int> open(Cell cell);
    bool cleared() const { return safeCellsLeft_ == 0; }
    const Position& position() const { return position_; }

private:
    Layout layout_;
    Position position_;
    int safeCellsLeft_;
};

/// Opens a cell, and then every cell that logic proves safe. False if the first was a mine. Throws
/// std::logic_error if a later one is.
bool openAndDeduce(Table& table, Knowledge& knowledge, Census& census, Cell cell,
                   std::int64_t edges = usualEdges);

/// Whether the solver wins a deal, which must know its first cell. `Solver::advise` picks each guess.
/// `census` is only room to work in, which many games can share.
bool solverWins(const Deal& deal, Solver& solver, Census& census);

struct Tally {
    std::int64_t games = 0;
    std::int64_t wins = 0;

    double rate() const { return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games); }
    /// Wilson's 95% interval.
    std::pair<double, double> interval() const;
};

/// Plays deals like `deal`, with seeds drawn from its own. The result does not depend on the threads.
Tally playMany(Deal deal, int games, const Budget& budget);

} // namespace parlor::mines

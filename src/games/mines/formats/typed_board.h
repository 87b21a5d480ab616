#pragma once

#include "core/grid_reader.h"
#include "games/mines/rules/position.h"

namespace parlor::mines {

const CellWords& cellWords();

/// A typed grid of Minesweeper's cells: either a layout, which shows every mine, or a position.
struct TypedBoard {
    TypedGrid grid;
    /// From the header, if there was one.
    std::optional<int> mines;
    /// Of the header, or else of the first row.
    int line = 0;

    /// Nothing for a position. Throws InputError if a number does not fit the mines.
    std::optional<Layout> layout() const;
    /// Throws InputError if it is not clear which cells are covered.
    Grid<Sight> sights() const;
    /// Throws InputError as `sights` does, for a layout, and if there is no count of mines.
    Position position() const;
};

/// Whether some cell is covered, and each number has enough covered neighbours.
bool isPlausible(const Grid<Sight>& sights);

/// Whether rows that cannot be read were still meant for Minesweeper.
bool resemblesBoard(const std::vector<TypedRow>& rows);

} // namespace parlor::mines

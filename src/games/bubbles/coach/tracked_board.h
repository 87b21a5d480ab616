#pragma once

#include "games/bubbles/rules/board.h"

namespace parlor::bubbles {

/// A board that tracks each bubble by the cell in which it started.
class TrackedBoard {
public:
    explicit TrackedBoard(const Board& board) : board_(board), origins_(board.size()) {
        forEachCell(board.size(), [&](Cell cell) { origins_[cell] = cell; });
        places_ = origins_;
    }

    const Board& board() const { return board_; }
    /// Where the bubble is now, or a cell off the board once it has popped.
    Cell placeOf(Cell origin) const { return places_[origin]; }
    Cell originOf(Cell place) const { return origins_[place]; }

    /// Pops an area, and returns the starting cells of its bubbles.
    std::vector<Cell> pop(Cell move) {
        const std::vector<Cell> area = areaAt(board_, move);
        std::vector<Cell> popped;
        for (const Cell cell : area) {
            popped.push_back(origins_[cell]);
            places_[origins_[cell]] = {-1, -1};
        }
        for (const Shift& shift : removeArea(board_, area))
            places_[origins_[shift.to] = origins_[shift.from]] = shift.to;
        return popped;
    }

private:
    Board board_;
    Grid<Cell> origins_;
    Grid<Cell> places_;
};

} // namespace parlor::bubbles

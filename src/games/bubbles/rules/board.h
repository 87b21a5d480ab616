#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <array>
#include <cstdint>
#include <vector>

namespace parlor::bubbles {

/// A colour from 1 up, or `noBubble`.
using Colour = std::uint8_t;
constexpr Colour noBubble = 0;
using Board = Grid<Colour>;

Board randomBoard(Size size, int colours, Random& random);

/// The four cells that share a side with `cell`. Some may be off the board.
constexpr std::array<Cell, 4> sidesOf(Cell cell) {
    return {{{cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}}};
}

/// The bubbles of one colour joined side to side with `cell`, which comes first. Empty where there is no
/// bubble.
std::vector<Cell> areaAt(const Board& board, Cell cell);
/// All areas of two or more bubbles, in the order of their first cells, row by row.
std::vector<std::vector<Cell>> areasOn(const Board& board);

bool hasMove(const Board& board);

struct Shift {
    Cell from;
    Cell to;
};

/// Removes the area, lets bubbles fall, and closes empty columns to the left. Returns the bubbles that moved,
/// ordered so that none lands on one that has yet to move.
std::vector<Shift> removeArea(Board& board, const std::vector<Cell>& area);

int bubblesOn(const Board& board);
/// Without the empty rows above and the empty columns to the right, as far as `least` allows.
Board cropped(const Board& board, Size least);

} // namespace parlor::bubbles

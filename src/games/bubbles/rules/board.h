#pragma once

#include "core/grid.h"

#include <cstdint>
#include <vector>

namespace parlor::bubbles {

/// A colour from 1 up, or `noBubble`.
using Colour = std::uint8_t;
constexpr Colour noBubble = 0;
using Board = Grid<Colour>;

/// The bubbles of one colour joined side to side with `cell`. Empty where there is no bubble.
std::vector<Cell> areaAt(const Board& board, Cell cell);

bool hasMove(const Board& board);

struct Shift {
    Cell from;
    Cell to;
};

/// Removes the area, lets bubbles fall, and closes empty columns to the left. Returns who moved where.
std::vector<Shift> removeArea(Board& board, const std::vector<Cell>& area);

int bubblesOn(const Board& board);

} // namespace parlor::bubbles

#pragma once

#include "games/bubbles/rules/board.h"

#include <cstdint>

namespace parlor::bubbles {

/// A cell's index: its column times the position's side, plus its row counted from the bottom.
using Spot = std::int16_t;

/// A board for the search. A column is one number with the bottom row in its lowest bit, and each slice holds
/// one bit of every bubble's colour.
template <class ColumnType, int sliceCount>
struct alignas(32) Position {
    using Column = ColumnType;
    static constexpr int side = 8 * sizeof(Column);
    static constexpr int depth = sliceCount;
    static constexpr int colours = depth == 3 ? 7 : 9;
    static constexpr int mostMoves = side * side / 2;

    static bool holds(const Board& board) {
        return std::max(board.size().width, board.size().height) <= side &&
               std::ranges::max(board) <= colours;
    }

    static Position of(const Board& board) {
        Position position;
        forEachCell(board.size(), [&](Cell cell) {
            for (int slice = 0; slice < depth; ++slice)
                position.slices[slice][cell.x] |= Column{(board[cell] >> slice & 1) != 0}
                                                  << (board.size().height - 1 - cell.y);
            if (board[cell] != noBubble) {
                ++position.counts[board[cell]];
                ++position.left;
            }
        });
        return position;
    }

    static Cell cellOf(Spot spot, Size size) { return {spot / side, size.height - 1 - spot % side}; }

    Column slices[depth][side]{};
    /// The number of bubbles of each colour.
    std::int16_t counts[colours + 1]{};
    std::int16_t left = 0;
};

using SmallPosition = Position<std::uint16_t, 3>;
using LargePosition = Position<std::uint32_t, 4>;

} // namespace parlor::bubbles

#pragma once

#include "games/mines/formats/byte_reader.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// The three levels of the ranking sites, whose Beginner is smaller than Parlor's.
inline constexpr std::array<Board, 3> rankedBoards{{{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};

/// Throws InputError for a board that Parlor cannot play.
void checkBoard(const Place& place, const Board& board);

/// Throws InputError as `checkBoard` does, and for a mine that is off the board or listed twice.
Layout checkedLayout(const Place& place, Size size, const std::vector<Cell>& mines);

/// A byte each of width and height, two of mine count, then x and y of each mine, counted from `origin`.
Layout readListedBoard(ByteReader& reader, int origin);

} // namespace parlor::mines

#pragma once

#include "games/bubbles/coach/guide.h"

// Reasoning about a board that is to be cleared. Cells are those of the board as it stands now.
namespace parlor::bubbles {

/// A large area that is proved to spoil the board if it pops now.
struct Trap {
    MoveEffect move;
    /// What the best line after it leaves.
    std::vector<Cell> stranded;
};

/// How a line finds a partner for a bubble that has none.
struct Rescue {
    Cell bubble;
    /// The move of the line that does it, and what that does.
    std::size_t move = 0;
    MoveEffect effect;
    /// Where the bubble is after that move.
    Cell meeting;
};

struct Clearing {
    std::optional<Trap> trap;
    std::optional<Rescue> rescue;
    /// What the line leaves, if it does not clear the board.
    std::vector<Cell> stranded;
};

/// The bubbles that are left after these moves.
std::vector<Cell> strandedBy(const Board& board, std::span<const Cell> moves);
/// What there is to say of the best line of a board with SameGame scoring.
Clearing clearingOf(const Board& board, const Line& line, const Budget& budget);

} // namespace parlor::bubbles

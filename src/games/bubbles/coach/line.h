#pragma once

#include "games/bubbles/rules/scoring.h"

#include <span>

namespace parlor::bubbles {

/// A way to play a board to its end.
struct Line {
    /// A cell of each area, on the board as it stands before that move.
    std::vector<Cell> moves;
    /// What they earn from that board on, the end's bonus or penalty included.
    int score = 0;
    bool cleared = false;
    /// Proved: no line earns more.
    bool optimal = false;
};

/// Makes a legal move, and gives the area's points.
int popAt(Board& board, Scoring scoring, Cell move);

/// Plays these legal moves, and then the smallest areas until the game is over.
Line lineOf(Board board, Scoring scoring, std::span<const Cell> moves);

/// Adapts `line` to the board after the move `played`, popping the same bubbles in order where it can.
Line carriedOver(const Board& board, Scoring scoring, const Line& line, Cell played);

/// The colour of the line's largest area, which is the one that it saves, and that area's size.
struct SavedArea {
    Colour colour = noBubble;
    int bubbles = 0;
    std::size_t move = 0;
    /// How many of that colour the line pops before then.
    int spent = 0;
};
SavedArea savedAreaOf(Board board, const Line& line);

} // namespace parlor::bubbles

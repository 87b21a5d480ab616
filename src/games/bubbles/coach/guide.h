#pragma once

#include "core/budget.h"
#include "games/bubbles/coach/line.h"

namespace parlor::bubbles {

/// Areas of one colour that a move brings together.
struct Join {
    Colour colour = noBubble;
    int pieces = 0;
    /// On the board after the move.
    std::vector<Cell> area;
};

/// What one move does.
struct MoveEffect {
    std::vector<Cell> area;
    Colour colour = noBubble;
    int points = 0;
    Board after;
    /// That of the saved colour, or else the largest.
    std::optional<Join> join;
    int columnsEmptied = 0;
};

MoveEffect effectOf(const Board& board, Scoring scoring, Cell move, Colour saved);

struct Advice {
    Line line;
    SavedArea savedArea;
    /// Of the line's first move.
    MoveEffect effect;
};

/// The line must have a move.
Advice adviceOf(const Board& board, Scoring scoring, const Line& line);

/// Remembers lines, so that a hint promises no less than the last one did, to a player who followed it.
class Guide {
public:
    explicit Guide(Scoring scoring) : scoring_(scoring) {}

    void remember(const Board& board, const Line& line);
    /// Never forgotten.
    void rememberPar(const Board& board, const Line& line) { par_ = {board, line}; }
    /// A fifth of a second's search, on a board that has a move. Remember its line.
    Advice adviseOn(const Board& board, Budget budget) const;

private:
    struct Memory {
        Board board;
        Line line;
    };

    std::optional<Line> recall(const Board& board) const;

    Scoring scoring_;
    Memory par_;
    std::vector<Memory> recent_;
};

} // namespace parlor::bubbles

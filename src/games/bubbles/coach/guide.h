#pragma once

#include "core/budget.h"
#include "games/bubbles/coach/line.h"

namespace parlor::bubbles {

/// Areas of one colour that a move brings together.
struct Join {
    Colour colour = noBubble;
    int pieces = 0;
    /// The joined area, on the board after the move.
    std::vector<Cell> area;
};

/// What one move does.
struct MoveEffect {
    std::vector<Cell> area;
    Colour colour = noBubble;
    int points = 0;
    Board after;
    /// The join in the saved colour if there is one, or else the largest join.
    std::optional<Join> join;
    /// A new area from parts of old ones, which is no larger than the largest of them was.
    std::optional<Join> regrouping;
    int columnsEmptied = 0;
};

MoveEffect effectOf(const Board& board, Scoring scoring, Cell move, Colour saved);

struct Advice {
    Line line;
    SavedArea savedArea;
    /// The effect of the line's first move.
    MoveEffect effect;
};

/// The line must have a move.
Advice adviceOf(const Board& board, Scoring scoring, const Line& line);

/// Gives hints. It remembers its lines, so that the promised score never drops while the player follows them.
class Guide {
public:
    explicit Guide(Scoring scoring) : scoring_(scoring) {}

    void remember(const Board& board, const Line& line);
    /// Unlike the recent lines, the par line is never dropped.
    void rememberPar(const Board& board, const Line& line) { par_ = {board, line}; }
    /// Searches for about a fifth of a second. The board must have a move. Pass the line to `remember`.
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

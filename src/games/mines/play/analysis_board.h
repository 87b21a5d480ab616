#pragma once

#include "games/mines/coach/explaining/conflict.h"
#include "games/mines/coach/hint.h"

#include <variant>

namespace parlor::mines {

/// What the coach makes of a position that a player has set up.
struct Findings {
    Analysis analysis;
    Hint hint;
};
using Finding = std::variant<Findings, Conflict>;

enum class FlagsAre { Mines, Notes };
Finding examine(Position position, FlagsAre flags);

/// A position that is set up cell by cell, and need not be possible.
class AnalysisBoard {
public:
    explicit AnalysisBoard(Position position) : position_(std::move(position)) {}

    const Position& position() const { return position_; }

    /// The sight is a number, Covered or Flag.
    void set(Cell cell, Sight sight);
    /// From covered through the numbers that the cell's neighbours allow, and back.
    void cycle(Cell cell);
    void toggleFlag(Cell cell) {
        set(cell, position_.sights[cell] == Sight::Flag ? Sight::Covered : Sight::Flag);
    }
    void setMines(int mines);
    /// The cells at the top left stay.
    void resize(const Board& board);
    void replace(Position position);

    bool canUndo() const { return !earlier_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    void undo() { step(earlier_, undone_); }
    void redo() { step(undone_, earlier_); }

private:
    void step(std::vector<Position>& from, std::vector<Position>& to);

    Position position_;
    std::vector<Position> earlier_;
    std::vector<Position> undone_;
};

} // namespace parlor::mines

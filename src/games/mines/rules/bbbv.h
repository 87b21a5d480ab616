#pragma once

#include "games/mines/rules/game.h"

namespace parlor::mines {

/// 3BV: the fewest left clicks that clear the board.
int bbbvOf(const Layout& layout);

struct BbbvProgress {
    int whole = 0;
    int solved = 0; ///< The part that the player has cleared.
};
BbbvProgress bbbvProgressOf(const Game& game);

/// Follows a game's 3BV as its cells are exposed: a click for each opening, and for each number that touches
/// none. An opening is solved once all its zeros are.
class BbbvTracker {
public:
    explicit BbbvTracker(const Layout& layout);
    /// The game must have its mines.
    explicit BbbvTracker(const Game& game);

    /// Call once for a cell.
    void expose(Cell cell);
    BbbvProgress progress() const { return {static_cast<int>(cellsLeft_.size()), solved_}; }

private:
    /// The click that each cell counts for, or -1.
    Grid<int> clickOf_;
    std::vector<int> cellsLeft_;
    int solved_ = 0;
};

} // namespace parlor::mines

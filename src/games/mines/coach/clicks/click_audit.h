#pragma once

#include "games/mines/coach/clicks/fewest_clicks.h"
#include "games/mines/coach/standing_moves.h"

#include <map>

namespace parlor::mines {

/// Where a game's clicks could have been saved, with hindsight.
struct ClickAudit {
    ClickLine fewest;
    /// How many clicks at each cell changed nothing, were taken back, or brought the win no nearer.
    std::map<Cell, int> wasted;
    /// Flags that were left standing, and that no chord relied on.
    std::vector<Cell> unusedFlags;
    /// Numbers that were not chorded, with the clicks that a chord would have saved on the player's own way.
    std::map<Cell, int> missedChords;
};

/// The game must have its mines. `idleClicks` are those that made no move.
ClickAudit auditClicks(const StandingMoves& game, const std::vector<Cell>& idleClicks, const Budget& budget);

} // namespace parlor::mines

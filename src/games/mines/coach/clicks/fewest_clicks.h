#pragma once

#include "core/budget.h"
#include "games/mines/rules/game.h"

namespace parlor::mines {

struct ClickLine {
    /// They win the game.
    std::vector<Game::Move> moves;
    /// Whether it is proved that no fewer do.
    bool optimal = false;

    int clicks() const { return static_cast<int>(moves.size()); }
};

/// The fewest opens, flags and chords that win from here, for one who knows the mines. The game's deal must
/// know its first cell, or hold its mines. It ends by itself, but on a large board only after many seconds.
ClickLine fewestClicks(const Game& game, const Budget& budget = {});

} // namespace parlor::mines

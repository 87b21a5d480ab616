#pragma once

#include "games/mines/rules/game.h"

namespace parlor::mines {

/// What a player sees, and so all that the coach is given. A cell is a number, Covered or Flag, or Mine where
/// the player says that it is one.
struct Position {
    Grid<Sight> sights;
    int mines = 0;

    Size size() const { return sights.size(); }
    friend bool operator==(const Position&, const Position&) = default;
};

/// A deal that holds the layout, and starts from the position.
Deal dealOf(const Layout& layout, const Position& position);

/// With its flags as covered cells.
Position withoutFlags(Position position);

/// The mines that a loss shows count as covered.
Position positionOf(const Game& game);

} // namespace parlor::mines

#pragma once

#include "games/mines/rules/position.h"

namespace parlor::mines {

/// Why no layout fits a position.
struct Conflict {
    /// Numbers that cannot all be met, none of which can be left out. Empty if it is the mine count.
    std::vector<Cell> numbers;
    /// For the mine count: the nearest count that fits, if one is found.
    std::optional<int> fittingMines;
};

/// The position must be impossible. `blamed` is the number that the solver names.
Conflict conflictIn(const Position& position, std::optional<Cell> blamed);

} // namespace parlor::mines

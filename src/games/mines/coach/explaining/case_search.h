#pragma once

#include "games/mines/coach/counting/census.h"
#include "games/mines/coach/explaining/notebook.h"

namespace parlor::mines {

/// Notes the fewest cases that it finds in which the opposite of one of the goals breaks a number, or the
/// mine count. Each goal has its fact. False if that takes more cases than a person would follow.
bool noteCases(Notebook& notebook, std::span<const std::pair<Cell, Fact>> goals, MineCount mineCount);

/// Notes that the goal holds however its numbers are met, and cites as few of them as it can.
void noteEveryWay(Notebook& notebook, std::pair<Cell, Fact> goal, MineCount mineCount);

} // namespace parlor::mines

#pragma once

#include "games/mines/rules/game.h"

#include <string>
#include <vector>

namespace parlor::mines {

/// What the player knows, as in a .mine file: 0-8 exposed, H covered, F flagged.
std::vector<std::string> positionRows(const Game& game);

/// Where the mines lie: * for a mine, . for a safe cell.
std::vector<std::string> layoutRows(const Layout& layout);

} // namespace parlor::mines

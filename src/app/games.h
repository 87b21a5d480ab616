#pragma once

#include "ui/game_entry.h"

#include <vector>

namespace parlor::app {

/// In the order of Home.
std::vector<ui::GameEntry> allGames();

} // namespace parlor::app

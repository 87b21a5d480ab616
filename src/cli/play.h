#pragma once

#include "terminal/text_game.h"

#include <vector>

namespace parlor::cli {

/// `play`: any of the games that can be played as text, a line at a time.
terminal::Command playCommand(const std::vector<terminal::GameCommands>& games);

} // namespace parlor::cli

#pragma once

#include "terminal/text_game.h"

namespace parlor::cli {

terminal::Command learnCommand(const std::vector<terminal::GameCommands>& games);

} // namespace parlor::cli

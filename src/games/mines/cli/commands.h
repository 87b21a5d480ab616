#pragma once

#include "terminal/text_game.h"

namespace parlor::mines {

terminal::GameCommands commands();

} // namespace parlor::mines

#pragma once

#include "terminal/text_game.h"

namespace parlor::mice {

terminal::GameCommands commands();

} // namespace parlor::mice

#pragma once

#include "terminal/text_game.h"

namespace parlor::bubbles {

terminal::GameCommands commands();

} // namespace parlor::bubbles

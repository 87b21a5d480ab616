#pragma once

#include "terminal/text_game.h"

namespace parlor::code {

terminal::GameCommands commands();

} // namespace parlor::code

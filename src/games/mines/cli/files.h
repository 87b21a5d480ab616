#pragma once

#include "terminal/command.h"

namespace parlor::mines {

terminal::Command replayCommand();
terminal::Command convertCommand();
terminal::Command clicksCommand();

} // namespace parlor::mines

#pragma once

#include "terminal/command.h"

namespace parlor::mines {

terminal::Command replayCommand();
terminal::Command convertCommand();

} // namespace parlor::mines

#pragma once

#include "terminal/command.h"

namespace parlor::mines {

terminal::Command analyzeCommand();
terminal::Command benchCommand();

} // namespace parlor::mines

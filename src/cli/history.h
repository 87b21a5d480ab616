#pragma once

#include "core/record.h"
#include "terminal/command.h"

namespace parlor::cli {

terminal::Command historyCommand(const std::vector<GameKind>& kinds);

} // namespace parlor::cli

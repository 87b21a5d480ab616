#pragma once

#include "terminal/command.h"

namespace parlor::cli {

/// Every command of parlor-cli.
terminal::Command program();
/// The keys of the games that `play` takes.
std::vector<std::string> textGames();

} // namespace parlor::cli

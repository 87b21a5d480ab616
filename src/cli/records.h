#pragma once

#include "core/record.h"
#include "store/history.h"
#include "terminal/command.h"

#include <memory>

namespace parlor::cli {

/// The player's store, with its notices going to standard error.
std::unique_ptr<store::Store> openStore();

/// The key that --game names, or "".
std::string chosenGame(const terminal::Arguments& arguments, const std::vector<GameKind>& kinds);

/// history, export, verify, backup and restore.
std::vector<terminal::Command> recordCommands(const std::vector<GameKind>& kinds);

} // namespace parlor::cli

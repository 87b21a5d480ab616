#pragma once

#include "core/record.h"
#include "store/store.h"
#include "terminal/command.h"

#include <memory>

namespace parlor::cli {

/// The player's store, with its notices going to standard error.
std::unique_ptr<store::Store> openStore();

/// history, stats, export, verify, backup and restore.
std::vector<terminal::Command> recordCommands(const std::vector<GameKind>& kinds);

} // namespace parlor::cli

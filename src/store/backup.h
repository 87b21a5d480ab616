#pragma once

#include "store/store.h"

#include <span>

namespace parlor::store {

struct BackupResult {
    /// Where the backup that was at the path is now, if it held what the new one lacks.
    std::optional<std::string> earlierKeptAs;
    /// A sentence for each game in it that a restore will skip.
    std::vector<std::string> damagedGames;
};

/// Writes all that is stored as one SQLite file, in one step. Throws InputError, also if it is stopped.
BackupResult backUp(Store& store, const std::string& path, std::span<const GameKind> kinds,
                    const Budget& budget = {});

std::string earlierKeptText(const std::string& keptAs);

} // namespace parlor::store

#pragma once

#include "store/store.h"

#include <span>

namespace parlor::store {

struct BackupResult {
    /// Where the previous backup at this path was kept, if it held data that the new one lacks.
    std::optional<std::string> earlierKeptAs;
    /// One message for each damaged game, which a restore will skip.
    std::vector<std::string> damagedGames;
};

/// Writes the whole store to one SQLite file, atomically. Throws InputError on failure or if it is stopped.
BackupResult backUp(Store& store, const std::string& path, std::span<const GameKind> kinds,
                    const Budget& budget = {});

std::string earlierKeptText(const std::string& keptAs);

} // namespace parlor::store

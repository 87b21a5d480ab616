#pragma once

#include "store/store.h"

#include <span>

namespace parlor::store {

struct RestoreResult {
    int gamesAdded = 0;
    int levelsAdded = 0;
    int resultsAdded = 0;
    /// A sentence for each game that was not restored, which names it.
    std::vector<std::string> skippedGames;
    /// For a damaged file, what it has lost besides those.
    std::optional<std::string> damage;
    bool stopped = false;
};

/// Adds what can be read in the backup and the store lacks, in short transactions, so that other programs
/// play on and a second restore finishes one that was cut short. `name` is the file as messages call it.
/// Throws InputError if nothing can be read, or the store cannot be written.
RestoreResult restore(Store& store, const std::filesystem::path& file, const std::string& name,
                      std::span<const GameKind> kinds, const Budget& budget = {});

std::string restoredText(const RestoreResult& result);

} // namespace parlor::store

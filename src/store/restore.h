#pragma once

#include "store/store.h"

#include <span>

namespace parlor::store {

struct RestoreResult {
    int gamesAdded = 0;
    int levelsAdded = 0;
    int resultsAdded = 0;
    /// One message for each game that was not restored.
    std::vector<std::string> skippedGames;
    /// A message on what else was lost, if the backup file is damaged.
    std::optional<std::string> damage;
    bool stopped = false;
};

/// Adds whatever is readable in the backup and missing from the store. It uses short transactions, so other
/// programs can keep playing, and a second restore finishes an interrupted one. `name` is the file's name in
/// messages. Throws InputError if nothing can be read, or the store cannot be written.
RestoreResult restore(Store& store, const std::filesystem::path& file, const std::string& name,
                      std::span<const GameKind> kinds, const Budget& budget = {});

std::string restoredText(const RestoreResult& result);

} // namespace parlor::store

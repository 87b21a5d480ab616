#pragma once

#include "core/budget.h"
#include "core/record.h"
#include "store/store.h"

namespace parlor::store {

struct ImportResult {
    int gamesAdded = 0;
    int duplicates = 0;
    /// For each file that added no game, duplicates too, its name and the reason.
    std::vector<std::string> skipped;
    /// The key of the game that was read last.
    std::string game;
    bool stopped = false;
};

/// Adds the finished games in these replay files, and in all files under these folders, to the history as
/// imported ones. A second import adds what a stopped one left. Throws InputError if a path does not exist,
/// or the store cannot be written.
ImportResult importReplays(Store& store, const std::vector<std::string>& paths,
                           std::span<const GameKind> kinds, const Budget& budget = {});
std::string importedText(const ImportResult& result);

} // namespace parlor::store

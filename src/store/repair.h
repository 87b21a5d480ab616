#pragma once

#include "store/automatic_backups.h"
#include "store/records.h"
#include "store/snapshot.h"

namespace parlor::store {

struct RepairReport {
    /// Whether any of the file could be read as a store.
    bool readable = false;
    std::int64_t games = 0;
    std::int64_t levels = 0;
    std::int64_t results = 0;
    /// When the automatic backup was made that stood in for what is missing.
    std::optional<std::int64_t> backupMadeAt;
    Losses losses;
};

struct Repaired {
    Connection connection; ///< Temporary.
    RepairReport report;
};

/// A sound store of all that can be read in the damaged one. What that lacks comes from `remembered` and from
/// the automatic backups, unless the player has deleted it. No file is changed.
Repaired rebuild(const std::filesystem::path& damaged, const AutomaticBackups& backups,
                 const Changes& remembered);

/// Drops the chunks that damage has left without a use, and counts the games that it has cost.
Losses dropFragments(Connection& connection);

/// What was saved and what was not.
std::string repairText(const RepairReport& report);

} // namespace parlor::store

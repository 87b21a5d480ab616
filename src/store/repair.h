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
    /// The time of the automatic backup that filled the gaps, if one did.
    std::optional<std::int64_t> backupMadeAt;
    Losses losses;
};

struct Repaired {
    Connection connection; ///< To a temporary database.
    RepairReport report;
};

/// Builds a sound store from all that is readable in the damaged one. Gaps are filled from `remembered` and
/// the automatic backups, except for what the player has deleted. No file is changed.
Repaired rebuild(const std::filesystem::path& damaged, const AutomaticBackups& backups,
                 const Changes& remembered);

/// Removes the chunks that damage has orphaned, and counts the games that are lost or incomplete.
Losses dropFragments(Connection& connection);

/// The message that tells the player what the repair saved and what was lost.
std::string repairText(const RepairReport& report);

} // namespace parlor::store

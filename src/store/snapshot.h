#pragma once

#include "store/connection.h"
#include "store/losses.h"

namespace parlor::store {

/// A store or backup of any released version and in any state, as a sound database of the newest version.
struct Snapshot {
    /// A read-only connection to the file itself, or to a temporary copy if it was salvaged or migrated.
    Connection connection;
    bool damaged = false;
    std::set<Part> incomplete;
};

/// Leaves the file as it is. Throws StoreError if nothing of a store can be read in it.
Snapshot openSnapshot(const std::filesystem::path& file);
/// Opens a file that is known to be damaged, as a writable snapshot. Returns nothing if nothing can be read.
std::optional<Snapshot> salvageSnapshot(const std::filesystem::path& file);

} // namespace parlor::store

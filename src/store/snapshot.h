#pragma once

#include "store/connection.h"
#include "store/losses.h"

namespace parlor::store {

/// A store or backup of any released version and in any state, as a sound database of the newest version.
struct Snapshot {
    /// To the file itself and only for reading, unless it had to be salvaged or migrated.
    Connection connection;
    bool damaged = false;
    std::set<Part> incomplete;
};

/// Leaves the file as it is. Throws StoreError if nothing of a store can be read in it.
Snapshot openSnapshot(const std::filesystem::path& file);
/// The same for a file that is known to be damaged. The snapshot can be written to. Nothing instead of an
/// error.
std::optional<Snapshot> salvageSnapshot(const std::filesystem::path& file);

} // namespace parlor::store

#pragma once

#include "store/connection.h"
#include "store/losses.h"

namespace parlor::store {

struct Salvaged {
    /// A sound temporary database, of the version that the damaged file had.
    Connection connection;
    /// The parts that have lost rows, or may have. Games that are known to be lost are not among them.
    std::set<Part> incomplete;
};

/// Recovers every row that it can find in a damaged store, without changing it. Nothing if there is none.
std::optional<Salvaged> salvage(const std::filesystem::path& file);

} // namespace parlor::store

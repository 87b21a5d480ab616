#pragma once

#include "store/connection.h"
#include "store/losses.h"

// Migrates a store from version 3, the only older format, to the newest. A game whose own row is garbled is
// left as orphaned chunks.
namespace parlor::store {

/// Migrates inside the caller's write transaction. Returns the parts in which something was garbled.
std::set<Part> migrateInPlace(Connection& connection);
/// Migrates into `to`, an empty store of the newest version, only reading `from`. Returns the garbled parts.
std::set<Part> migrateInto(Connection& from, Connection& to);

} // namespace parlor::store

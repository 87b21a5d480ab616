#pragma once

#include "store/connection.h"
#include "store/losses.h"

// From version 3, the only older one that was released, to the newest. A game whose own row is garbled is
// left as orphaned chunks.
namespace parlor::store {

/// Inside the caller's write transaction. Returns the parts in which something was garbled.
std::set<Part> migrateInPlace(Connection& connection);
/// The same, into an empty store of the newest version. The old one is only read.
std::set<Part> migrateInto(Connection& from, Connection& to);

} // namespace parlor::store

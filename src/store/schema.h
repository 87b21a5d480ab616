#pragma once

#include "store/connection.h"

#include <vector>

namespace parlor::store {

constexpr int oldestVersion = 3;
constexpr int newestVersion = 4;
constexpr int applicationId = 0x50524C52; // "PRLR"

/// 0 for a blank file. Throws StoreError if it is another program's, or a newer Parlor's.
int schemaVersion(Connection& connection);

/// Makes the empty tables of the oldest or the newest version, and marks the file as having it.
void createSchema(Connection& connection, int version);
/// A temporary database with nothing in its tables.
Connection emptyStore(int version = newestVersion);
std::vector<std::string> tablesOf(Connection& connection);

enum class Depth {
    Quick,    ///< Checks every page and checksum.
    Thorough, ///< Also checks the indexes against their tables, which takes three times as long.
};
/// Throws StoreError unless the file is a sound store of its version.
void checkSoundness(Connection& connection, Depth depth);

} // namespace parlor::store

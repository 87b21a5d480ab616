#pragma once

#include "store/connection.h"

// The checksums of version 4's rows. SQLite notices a broken page, but not a changed character.
namespace parlor::store {

/// These update a row's checksum. Call them after each change to the row.
void stampGame(Connection& connection, std::int64_t number);
void stampResult(Connection& connection, std::int64_t key);

/// These throw StoreError if a row's checksum is wrong.
void requireSoundResults(Connection& connection);
void requireSoundRows(Connection& connection);

/// Removes rows with a wrong checksum from a salvaged store, so that a backup's rows can replace them.
void takeOutGarbledRows(Connection& connection);
/// Puts back the removed games and results that no backup replaced, since most of such a row is still right.
/// Returns how many.
int putBackGarbledRows(Connection& connection);

} // namespace parlor::store

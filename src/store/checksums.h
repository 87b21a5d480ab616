#pragma once

#include "store/connection.h"

// The checksums of version 4's rows. SQLite notices a broken page, but not a changed character.
namespace parlor::store {

/// Call after each change to the row.
void stampGame(Connection& connection, std::int64_t number);
void stampResult(Connection& connection, std::int64_t key);

/// Each throws StoreError if a row is not what was written.
void requireSoundResults(Connection& connection);
void requireSoundRows(Connection& connection);

/// Takes those rows out of a salvaged store, so that a backup's can take their places.
void takeOutGarbledRows(Connection& connection);
/// Puts back the games and results that nothing has replaced, since most of such a row is right, and returns
/// how many.
int putBackGarbledRows(Connection& connection);

} // namespace parlor::store

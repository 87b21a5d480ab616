#pragma once

#include "store/store.h"

#include <span>

namespace parlor::store {

/// Settings under this are the player's own work. Where a backup has another version, a restore keeps both.
constexpr std::string_view workPrefix = "work.";

/// Writes all that is stored as one SQLite file, in one step. Throws InputError.
void backUp(Store& store, const std::string& path);

/// Adds what the backup has and the store lacks, in one transaction, and returns how many games that was.
/// Throws InputError, and then has changed nothing.
int restore(Store& store, const std::string& path, std::span<const GameKind> kinds);

std::string restoredText(int gamesAdded);

} // namespace parlor::store

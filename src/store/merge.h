#pragma once

#include "store/record_rows.h"

// What a backup adds to a store. Nothing in the store is lost by it, and a second merge adds nothing.
namespace parlor::store {

/// Adds the settings, results, daily tries and notes that the store lacks, and raises its progress. Returns
/// how many results.
int addMissingRecords(const Records& records, ChangeWriter& writer);

/// Adds each saved version and draft that the store has under no name, and returns how many documents that
/// made.
int mergeDocuments(const Documents& documents, ChangeWriter& writer);

/// Whether the store has the game, as far as it goes or further.
bool holdsGame(Connection& connection, const PackedGame& game);
/// For a game that verifies. True if it was new, carried a stored one on, or took the place of a damaged or
/// deleted one.
bool mergeGame(PackedGame game, std::int64_t number, ChangeWriter& writer, std::span<const GameKind> kinds);

} // namespace parlor::store

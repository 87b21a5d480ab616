#pragma once

#include "store/record_rows.h"

// Merges a backup into a store. Nothing in the store is lost, and merging twice adds nothing more.
namespace parlor::store {

/// Adds the settings, results, daily tries and notes that the store lacks, and raises its progress. Returns
/// the number of results added.
int addMissingRecords(const Records& records, ChangeWriter& writer);

/// Adds each saved version and draft whose content the store lacks. Returns the number of documents added.
int mergeDocuments(const Documents& documents, ChangeWriter& writer);

/// Whether the store has this game, or a continuation of it.
bool holdsGame(Connection& connection, const PackedGame& game);
/// Merges a verified game. True if it was new, extended a stored game, or replaced a damaged or deleted one.
bool mergeGame(PackedGame game, std::int64_t number, ChangeWriter& writer, std::span<const GameKind> kinds);

} // namespace parlor::store

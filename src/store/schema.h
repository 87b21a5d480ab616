#pragma once

namespace SQLite {
class Database;
}

namespace parlor::store {

constexpr int firstVersionWithGames = 2;
constexpr int firstVersionWithFigures = 3;

/// 0 for a new file. Throws DatabaseError if the file is another program's, or a newer Parlor's.
int schemaVersion(SQLite::Database& connection);

/// What to select for a game's or an entry's figures, which an older file lacks.
const char* figuresColumn(SQLite::Database& connection);

/// Copies a file that is about to be migrated to "parlor-before-vN.db", beside it.
void backUpIfOld(SQLite::Database& connection);

/// Runs the steps that the file has not had yet. The caller holds a write transaction.
void migrate(SQLite::Database& connection);

} // namespace parlor::store

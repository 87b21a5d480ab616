#pragma once

namespace SQLite {
class Database;
}

namespace parlor::store {

/// 0 for a new file. Throws DatabaseError if the file is another program's, or a newer Parlor's.
int schemaVersion(SQLite::Database& connection);

/// Runs the steps that the file has not had yet. The caller holds a write transaction.
void migrate(SQLite::Database& connection);

} // namespace parlor::store

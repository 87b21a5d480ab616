#include "store/schema.h"

#include "core/say.h"
#include "store/database.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <array>

namespace parlor::store {
namespace {

constexpr int applicationId = 0x50524C52; // "PRLR"

// Step N leads to version N. A released step never changes.
constexpr std::array steps{
    R"sql(
        CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
        CREATE TABLE figures (key TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE entries (
            number INTEGER PRIMARY KEY,
            key INTEGER NOT NULL UNIQUE,
            ranking TEXT NOT NULL,
            value INTEGER NOT NULL,
            tie_break INTEGER NOT NULL,
            name TEXT NOT NULL,
            game_id TEXT NOT NULL,
            earned_at INTEGER NOT NULL
        );
    )sql",
};
constexpr int newestVersion = steps.size();

} // namespace

int schemaVersion(SQLite::Database& connection) {
    // One statement, so that another program cannot create the schema between the three readings.
    SQLite::Statement header(connection,
                             "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                             "FROM pragma_user_version, pragma_application_id");
    header.executeStep();
    const int version = header.getColumn(0).getInt();
    const bool blank = version == 0 && header.getColumn(2).getInt() == 0;
    if (version > newestVersion)
        throw DatabaseError(Fault::Newer, say("its format is version {}", version));
    if (!blank && (version < 1 || header.getColumn(1).getInt() != applicationId))
        throw DatabaseError(Fault::Damaged, say("it is not a Parlor store"));
    return version;
}

void migrate(SQLite::Database& connection) {
    for (int version = schemaVersion(connection); version < newestVersion; ++version) {
        connection.exec(steps.at(version));
        connection.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, version + 1));
    }
}

} // namespace parlor::store

#include "store/schema.h"

#include "core/random.h"
#include "core/say.h"
#include "store/sql.h"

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
    R"sql(
        CREATE TABLE games (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            uuid TEXT NOT NULL UNIQUE,
            writer TEXT NOT NULL UNIQUE,
            revision INTEGER NOT NULL DEFAULT 1,
            game TEXT NOT NULL,
            game_id TEXT NOT NULL DEFAULT '',
            variant TEXT NOT NULL DEFAULT '',
            outcome TEXT NOT NULL DEFAULT 'playing',
            score INTEGER NOT NULL DEFAULT 0,
            time_ms INTEGER NOT NULL DEFAULT 0,
            played_at INTEGER NOT NULL DEFAULT 0,
            player TEXT NOT NULL DEFAULT '',
            assisted INTEGER NOT NULL DEFAULT 0,
            as_text INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE plays (
            number INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            level_name TEXT NOT NULL,
            steps TEXT NOT NULL,
            track TEXT NOT NULL
        );
        CREATE TABLE levels (game_id TEXT PRIMARY KEY, content TEXT NOT NULL);
        CREATE INDEX unfinished ON games (game, played_at) WHERE outcome = 'playing';
        CREATE INDEX by_date ON games (played_at, number, outcome) WHERE outcome <> 'playing';
        CREATE INDEX results ON games (game, played_at, number, outcome, variant, score, assisted, as_text)
            WHERE outcome <> 'playing';
    )sql",
    R"sql(
        ALTER TABLE entries ADD COLUMN figures TEXT NOT NULL DEFAULT '';
        ALTER TABLE games ADD COLUMN figures TEXT;
        DROP INDEX results;
        CREATE INDEX results
            ON games (game, played_at, number, outcome, variant, score, assisted, as_text, figures)
            WHERE outcome <> 'playing';
        CREATE INDEX without_figures ON games (game) WHERE figures IS NULL AND outcome <> 'playing';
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

const char* figuresColumn(SQLite::Database& connection) {
    return schemaVersion(connection) >= firstVersionWithFigures ? "figures" : "NULL";
}

void backUpIfOld(SQLite::Database& connection) {
    const int version = schemaVersion(connection);
    if (version == 0 || version == newestVersion)
        return;
    const std::filesystem::path copy =
        std::filesystem::path(connection.getFilename())
            .replace_filename(fmt::format("parlor-before-v{}.db", version + 1));
    // Through a draft, so that two programs that start together cannot spoil each other's copy.
    const std::string draft = copy.string() + '.' + freshUuid();
    std::error_code error;
    try {
        execute(connection, "VACUUM INTO ?", draft);
    } catch (const SQLite::Exception&) {
        std::filesystem::remove(draft, error);
        throw;
    }
    std::filesystem::rename(draft, copy, error);
}

void migrate(SQLite::Database& connection) {
    for (int version = schemaVersion(connection); version < newestVersion; ++version) {
        connection.exec(steps.at(version));
        connection.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, version + 1));
    }
}

} // namespace parlor::store

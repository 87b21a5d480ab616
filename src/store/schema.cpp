#include "store/schema.h"

#include "core/say.h"
#include "store/checksums.h"

namespace parlor::store {
namespace {

// The tables of version 3, which must not change. Its indexes are left out, since salvage needs none.
constexpr const char* version3Tables = R"sql(
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE figures (key TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE, ranking TEXT NOT NULL, value INTEGER NOT NULL,
        tie_break INTEGER NOT NULL, name TEXT NOT NULL, game_id TEXT NOT NULL, earned_at INTEGER NOT NULL,
        figures TEXT NOT NULL);
    CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, writer TEXT NOT NULL,
        revision INTEGER NOT NULL, game TEXT NOT NULL, game_id TEXT NOT NULL, variant TEXT NOT NULL,
        outcome TEXT NOT NULL, score INTEGER NOT NULL, time_ms INTEGER NOT NULL, played_at INTEGER NOT NULL,
        player TEXT NOT NULL, assisted INTEGER NOT NULL, as_text INTEGER NOT NULL, figures TEXT);
    CREATE TABLE plays (
        number INTEGER PRIMARY KEY, level_name TEXT NOT NULL, steps TEXT NOT NULL, track TEXT NOT NULL);
    CREATE TABLE levels (game_id TEXT PRIMARY KEY, content TEXT NOT NULL);
)sql";

// Salvage identifies a row's table by the number and types of its columns, so no two tables may match.
constexpr const char* version4Tables = R"sql(
    CREATE TABLE settings (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, value TEXT NOT NULL);
    CREATE TABLE progress (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, value INTEGER NOT NULL);
    CREATE TABLE results (
        id INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE, ranking TEXT NOT NULL, value INTEGER NOT NULL,
        tie_break INTEGER NOT NULL, name TEXT NOT NULL, game_id TEXT NOT NULL, earned_at INTEGER NOT NULL,
        figures TEXT NOT NULL, checksum INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE daily_tries (
        id INTEGER PRIMARY KEY, day TEXT NOT NULL, game TEXT NOT NULL, game_id TEXT NOT NULL,
        open INTEGER NOT NULL, outcome TEXT NOT NULL, assisted INTEGER NOT NULL, score INTEGER NOT NULL,
        time_ms INTEGER NOT NULL, uuid TEXT NOT NULL, late INTEGER NOT NULL DEFAULT 0, UNIQUE (day, game));
    CREATE TABLE tries (
        id INTEGER PRIMARY KEY, deal TEXT NOT NULL, uuid TEXT NOT NULL, made_at INTEGER NOT NULL,
        UNIQUE (deal, uuid));
    CREATE TABLE notes (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, game_id TEXT NOT NULL, content TEXT NOT NULL);
    CREATE TABLE documents (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, revision TEXT NOT NULL UNIQUE,
        edited_at INTEGER NOT NULL, deleted_at INTEGER NOT NULL, checksum INTEGER NOT NULL,
        saved TEXT NOT NULL, draft TEXT NOT NULL);
    CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, writer TEXT,
        revision INTEGER NOT NULL, game TEXT NOT NULL, game_id TEXT NOT NULL, variant TEXT NOT NULL,
        outcome TEXT NOT NULL CHECK (outcome IN ('playing', 'won', 'lost', 'finished', 'abandoned')),
        score INTEGER NOT NULL, time_ms INTEGER NOT NULL, played_at INTEGER NOT NULL, player TEXT NOT NULL,
        assisted INTEGER NOT NULL, as_text INTEGER NOT NULL, figures TEXT NOT NULL, level_name TEXT NOT NULL,
        has_level INTEGER NOT NULL, steps_size INTEGER, track_size INTEGER NOT NULL,
        imported INTEGER NOT NULL DEFAULT 0, deleted_at INTEGER NOT NULL DEFAULT 0,
        checksum INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE chunks (
        id INTEGER PRIMARY KEY, game INTEGER NOT NULL, stream TEXT NOT NULL, part INTEGER NOT NULL,
        checksum INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (game, stream, part));
    CREATE TABLE levels (
        id INTEGER PRIMARY KEY, game_id TEXT NOT NULL UNIQUE, checksum INTEGER NOT NULL, content TEXT NOT NULL);
    CREATE TABLE practice (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, game TEXT NOT NULL, skill TEXT NOT NULL,
        source TEXT NOT NULL, day TEXT NOT NULL, tries INTEGER NOT NULL, successes INTEGER NOT NULL,
        time_ms INTEGER NOT NULL, exercise TEXT NOT NULL);
    CREATE UNIQUE INDEX by_writer ON games (writer) WHERE writer IS NOT NULL;
    CREATE INDEX unfinished ON games (game, played_at) WHERE outcome = 'playing';
    CREATE INDEX trash ON games (deleted_at) WHERE deleted_at <> 0;
    CREATE INDEX by_date ON games (imported, played_at, number, outcome, deleted_at) WHERE outcome <> 'playing';
    CREATE INDEX by_game
        ON games (imported, game, played_at, number, outcome, variant, score, assisted, as_text, figures, deleted_at)
        WHERE outcome <> 'playing';
)sql";

/// Throws StoreError if a table or a column is missing.
void requireColumns(Connection& connection, int version) {
    Connection model = emptyStore(version);
    for (const std::string& table : tablesOf(model)) {
        Rows columns = model.query("SELECT group_concat(name) FROM pragma_table_info(?)", table);
        columns.next();
        connection.prepared(fmt::format("SELECT {} FROM {}", columns.text(0), table));
    }
}

} // namespace

int schemaVersion(Connection& connection) {
    const auto version = static_cast<int>(connection.number("PRAGMA user_version").value_or(0));
    if (connection.number("PRAGMA application_id") != applicationId) {
        if (version == 0 && connection.number("SELECT count(*) FROM sqlite_master") == 0)
            return 0;
        throw StoreError(Fault::Foreign, say("it is another program's database"));
    }
    if (version > newestVersion)
        throw StoreError(Fault::Newer, say("its format is version {}", version));
    if (version < oldestVersion)
        throw StoreError(Fault::Damaged, say("its format is version {}", version));
    return version;
}

void createSchema(Connection& connection, int version) {
    connection.run(version == newestVersion ? version4Tables : version3Tables);
    connection.run(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, version));
}

Connection emptyStore(int version) {
    Connection connection = Connection::temporary();
    createSchema(connection, version);
    return connection;
}

std::vector<std::string> tablesOf(Connection& connection) {
    std::vector<std::string> tables;
    for (Rows row = connection.query(
             "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
         row.next();)
        tables.push_back(row.text(0));
    return tables;
}

void checkSoundness(Connection& connection, Depth depth) {
    const int version = schemaVersion(connection);
    if (version == 0)
        throw StoreError(Fault::Damaged, say("it is empty"));
    requireColumns(connection, version);
    if (Rows verdict =
            connection.query(depth == Depth::Quick ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)");
        verdict.next() && verdict.text(0) != "ok")
        throw StoreError(Fault::Damaged, verdict.text(0));
    if (version == newestVersion)
        requireSoundRows(connection);
}

} // namespace parlor::store

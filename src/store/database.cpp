#include "store/database.h"

#include "store/game_rows.h"
#include "store/schema.h"
#include "store/sql.h"

#include <fmt/core.h>

namespace parlor::store {
namespace {

constexpr int busyTimeoutMs = 1000;
// No connection is shared between threads, and its lock costs a third of reading a long history.
constexpr int oneThread = SQLITE_OPEN_NOMUTEX;

void writeChange(SQLite::Database& connection, const SetSetting& change) {
    execute(connection, "INSERT OR REPLACE INTO settings VALUES (?, ?)", change.key, change.value);
}

void writeChange(SQLite::Database& connection, const RaiseFigure& change) {
    execute(connection,
            "INSERT INTO figures VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = max(value, "
            "excluded.value)",
            change.key, change.value);
}

void writeChange(SQLite::Database& connection, const PutEntry& change) {
    const Entry& entry = change.entry;
    execute(connection,
            "INSERT INTO entries (key, ranking, value, tie_break, name, game_id, earned_at, figures) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET name = excluded.name",
            entry.key, entry.ranking, entry.value, entry.tieBreak, entry.name, entry.gameId, entry.earnedAt,
            entry.figures.text());
}

void writeChange(SQLite::Database& connection, const RemoveEntry& change) {
    execute(connection, "DELETE FROM entries WHERE key = ?", change.key);
}

void writeChange(SQLite::Database& connection, const ClearRanking& change) {
    execute(connection, "DELETE FROM entries WHERE ranking = ?", change.ranking);
}

void writeChange(SQLite::Database& connection, const StoredGame& change) {
    saveGame(connection, change);
}

void writeChange(SQLite::Database& connection, const DiscardGame& change) {
    discardGame(connection, change.claim);
}

void writeChange(SQLite::Database& connection, const DeleteGame& change) {
    execute(connection, "DELETE FROM games WHERE number = ?", change.number);
}

void writeChange(SQLite::Database& connection, const SetFigures& change) {
    execute(connection, "UPDATE games SET figures = ? WHERE number = ?", change.figures.text(),
            change.number);
}

void readUnfinished(SQLite::Database& connection, Records& records) {
    // With max(), SQLite takes the other column from the row that has the maximum.
    SQLite::Statement row(connection,
                          selectWholeGames(connection) +
                              "WHERE number IN (SELECT number FROM (SELECT number, max(played_at) FROM games "
                              "WHERE outcome = 'playing' GROUP BY game))");
    while (row.executeStep())
        records.apply(gameFrom(row));
}

Records readRecords(SQLite::Database& connection) {
    const Transaction snapshot(connection, "BEGIN");
    Records records;
    const int version = schemaVersion(connection);
    if (version == 0)
        return records;
    if (version >= firstVersionWithGames)
        readUnfinished(connection, records);
    for (SQLite::Statement row(connection, "SELECT key, value FROM settings"); row.executeStep();)
        records.settings[row.getColumn(0).getString()] = row.getColumn(1).getString();
    for (SQLite::Statement row(connection, "SELECT key, value FROM figures"); row.executeStep();)
        records.figures[row.getColumn(0).getString()] = row.getColumn(1).getInt64();
    for (SQLite::Statement row(
             connection, fmt::format("SELECT key, ranking, value, tie_break, name, game_id, earned_at, {} "
                                     "FROM entries ORDER BY earned_at, number",
                                     figuresColumn(connection)));
         row.executeStep();)
        records.entries.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getString(),
                                   row.getColumn(2).getInt64(), row.getColumn(3).getInt64(),
                                   row.getColumn(4).getString(), row.getColumn(5).getString(),
                                   row.getColumn(6).getInt64(), Figures(row.getColumn(7).getString())});
    return records;
}

void keepLogOnClose(SQLite::Database& connection, bool keep) {
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep ? 1 : 0, nullptr);
}

} // namespace

Database::Database(const std::filesystem::path& file) {
    guarded([&] {
        connection_ = std::make_unique<SQLite::Database>(
            file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | oneThread, busyTimeoutMs);
        keepLogOnClose(*connection_, true);
    });
}

Database::~Database() = default;

Database::Database(std::unique_ptr<SQLite::Database> connection) : connection_(std::move(connection)) {
    keepLogOnClose(*connection_, true);
}

std::unique_ptr<Database> Database::openWithoutLocks(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const unsigned char byte : file.string())
        uri += fmt::format("%{:02X}", byte);
    // An immutable file is read without its log, where a crash may have left the latest results.
    std::error_code error;
    uri += std::filesystem::exists(file.string() + "-wal", error) ? "?vfs=unix-none" : "?immutable=1";
    return guarded([&] {
        auto database = std::make_unique<Database>(
            std::make_unique<SQLite::Database>(uri, SQLite::OPEN_READONLY | SQLite::OPEN_URI));
        database->connection_->exec("PRAGMA locking_mode = EXCLUSIVE"); // Keeps the log's index in memory.
        return database;
    });
}

std::unique_ptr<Database> Database::openToRead(const std::filesystem::path& file) {
    try {
        auto database = std::make_unique<Database>(file);
        guarded([&] { schemaVersion(database->connection()); });
        return database;
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::Unwritable)
            throw;
        return openWithoutLocks(file);
    }
}

Records Database::read() {
    return guarded([&] { return readRecords(*connection_); });
}

void Database::checkIntegrity() {
    const std::string verdict =
        guarded([&] { return connection_->execAndGet("PRAGMA quick_check(1)").getString(); });
    if (verdict != "ok")
        throw DatabaseError(Fault::Damaged, verdict);
}

void Database::write(const Changes& changes, const std::function<void()>& more) {
    guarded([&] {
        backUpIfOld(*connection_); // Also refuses a newer file before the journal mode can touch it.
        connection_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        Transaction transaction(*connection_, "BEGIN IMMEDIATE");
        migrate(*connection_);
        for (const Change& change : changes)
            std::visit([&](const auto& kind) { writeChange(*connection_, kind); }, change);
        if (more)
            more();
        transaction.commit();
    });
}

void Database::tidyOnClose() {
    keepLogOnClose(*connection_, false);
}

} // namespace parlor::store

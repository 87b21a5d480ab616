#include "store/database.h"

#include "store/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace parlor::store {
namespace {

constexpr int busyTimeoutMs = 1000;

Fault faultOf(const SQLite::Exception& error) {
    switch (error.getErrorCode() & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: return Fault::Damaged; // Our statements fail only where a table is missing.
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL: return Fault::Busy;
    default: return Fault::Unwritable;
    }
}

template <class Work>
auto guarded(Work work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throw DatabaseError(faultOf(error), error.what());
    }
}

/// SQLiteCpp 3.1 cannot begin an immediate transaction, and a deferred one fails without waiting when
/// another program wrote in between.
class Transaction {
public:
    Transaction(SQLite::Database& connection, const char* begin) : connection_(connection) {
        connection.exec(begin);
    }
    ~Transaction() {
        if (sqlite3_get_autocommit(connection_.getHandle()) == 0)
            connection_.tryExec("ROLLBACK");
    }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { connection_.exec("COMMIT"); }

private:
    SQLite::Database& connection_;
};

template <class... Values>
void execute(SQLite::Database& connection, const char* sql, const Values&... values) {
    SQLite::Statement statement(connection, sql);
    SQLite::bind(statement, values...);
    statement.exec();
}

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
            "INSERT INTO entries (key, ranking, value, tie_break, name, game_id, earned_at) "
            "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET name = excluded.name",
            entry.key, entry.ranking, entry.value, entry.tieBreak, entry.name, entry.gameId, entry.earnedAt);
}

void writeChange(SQLite::Database& connection, const RemoveEntry& change) {
    execute(connection, "DELETE FROM entries WHERE key = ?", change.key);
}

void writeChange(SQLite::Database& connection, const ClearRanking& change) {
    execute(connection, "DELETE FROM entries WHERE ranking = ?", change.ranking);
}

Records readRecords(SQLite::Database& connection) {
    const Transaction snapshot(connection, "BEGIN");
    Records records;
    if (schemaVersion(connection) == 0)
        return records;
    for (SQLite::Statement row(connection, "SELECT key, value FROM settings"); row.executeStep();)
        records.settings[row.getColumn(0).getString()] = row.getColumn(1).getString();
    for (SQLite::Statement row(connection, "SELECT key, value FROM figures"); row.executeStep();)
        records.figures[row.getColumn(0).getString()] = row.getColumn(1).getInt64();
    for (SQLite::Statement row(connection, "SELECT key, ranking, value, tie_break, name, game_id, earned_at "
                                           "FROM entries ORDER BY number");
         row.executeStep();)
        records.entries.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getString(),
                                   row.getColumn(2).getInt64(), row.getColumn(3).getInt64(),
                                   row.getColumn(4).getString(), row.getColumn(5).getString(),
                                   row.getColumn(6).getInt64()});
    return records;
}

void keepLogOnClose(SQLite::Database& connection, bool keep) {
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep ? 1 : 0, nullptr);
}

} // namespace

Database::Database(const std::filesystem::path& file) {
    guarded([&] {
        connection_ = std::make_unique<SQLite::Database>(
            file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busyTimeoutMs);
        keepLogOnClose(*connection_, true);
    });
}

Database::~Database() = default;

Records Database::readWithoutLocks(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const unsigned char byte : file.string())
        uri += fmt::format("%{:02X}", byte);
    const auto readAs = [&](const char* parameters) {
        SQLite::Database connection(uri + parameters, SQLite::OPEN_READONLY | SQLite::OPEN_URI);
        keepLogOnClose(connection, true);
        connection.exec("PRAGMA locking_mode = EXCLUSIVE"); // Keeps the log's index in memory.
        return readRecords(connection);
    };
    // An immutable file is read without its log, where a crash may have left the latest results.
    std::error_code error;
    const bool hasLog = std::filesystem::exists(file.string() + "-wal", error);
    return guarded([&] { return readAs(hasLog ? "?vfs=unix-none" : "?immutable=1"); });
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

void Database::write(const Changes& changes) {
    guarded([&] {
        schemaVersion(*connection_); // Refuses a newer file before the journal mode can touch it.
        connection_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
        Transaction transaction(*connection_, "BEGIN IMMEDIATE");
        migrate(*connection_);
        for (const Change& change : changes)
            std::visit([&](const auto& kind) { writeChange(*connection_, kind); }, change);
        transaction.commit();
    });
}

void Database::tidyOnClose() {
    keepLogOnClose(*connection_, false);
}

} // namespace parlor::store

#include "store/connection.h"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <zlib.h>

namespace parlor::store {
namespace {

Fault faultOf(const SQLite::Exception& error) {
    if (error.getExtendedErrorCode() == SQLITE_IOERR_READ ||
        error.getExtendedErrorCode() == SQLITE_IOERR_CORRUPTFS)
        return Fault::Damaged;
    switch (error.getErrorCode() & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG:
    case SQLITE_CONSTRAINT: // Parlor's statements violate a constraint only if an index is corrupt.
    case SQLITE_ERROR: return Fault::Damaged; // They fail like this only if a table is missing.
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL: return Fault::Busy;
    default: return Fault::Unwritable;
    }
}

void sqlChecksum(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(values[0]));
    sqlite3_result_int64(context,
                         checksumOf({bytes, static_cast<std::size_t>(sqlite3_value_bytes(values[0]))}));
}

} // namespace

void throwStoreError(const SQLite::Exception& error) {
    throw StoreError(faultOf(error), error.what());
}

std::int64_t checksumOf(std::string_view text) {
    return static_cast<std::int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

bool Rows::next() {
    return translatingErrors([this] { return statement_.executeStep(); });
}

Connection::Connection(const std::string& name, int flags, std::chrono::milliseconds patience) {
    translatingErrors([&] {
        // SQLite's per-connection mutex would take a third of the time of reading a long history.
        database_ = std::make_unique<SQLite::Database>(name, flags | SQLITE_OPEN_NOMUTEX,
                                                       static_cast<int>(patience.count()));
        database_->createFunction("checksum", 1, true, nullptr, sqlChecksum, nullptr, nullptr, nullptr);
    });
    // Salvage scans every page, so deleted rows must be erased or they would come back.
    run("PRAGMA secure_delete = ON");
}

Connection Connection::toStore(const std::filesystem::path& file, std::chrono::milliseconds patience) {
    return {file.string(), SQLite::OPEN_READWRITE, patience};
}

Connection Connection::toDraft(const std::filesystem::path& file) {
    Connection draft(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    draft.run("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    return draft;
}

Connection Connection::readOnly(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const unsigned char byte : file.string())
        uri += fmt::format("%{:02X}", byte);
    // An immutable file is read without its write-ahead log, where version 3 kept its latest games.
    std::error_code error;
    uri += std::filesystem::exists(file.string() + "-wal", error)
               ? fmt::format("?vfs={}-none", sqlite3_vfs_find(nullptr)->zName) // The one that takes no locks.
               : "?immutable=1";
    Connection reader(uri, SQLite::OPEN_READONLY | SQLite::OPEN_URI);
    sqlite3_db_config(reader.database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // The file is untrusted: a view named like one of the tables could run forever.
    sqlite3_db_config(reader.database_->getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    reader.run("PRAGMA locking_mode = EXCLUSIVE"); // Keeps the log's index in memory.
    return reader;
}

Connection Connection::temporary() {
    Connection scratch = toDraft("");
    scratch.run("PRAGMA cache_size = -32000"); // In KB. Only data beyond this spills to a file.
    return scratch;
}

void Connection::run(const std::string& sql) {
    translatingErrors([&] { database_->exec(sql); });
}

SQLite::Statement& Connection::prepared(const std::string& sql) {
    return translatingErrors(
        [&]() -> SQLite::Statement& { return statements_.try_emplace(sql, *database_, sql).first->second; });
}

int Connection::changes() const {
    return sqlite3_changes(database_->getHandle());
}

void Connection::copyTo(const std::filesystem::path& file) {
    {
        Connection copy = toDraft(file);
        translatingErrors([&] {
            if (const int status = SQLite::Backup(*copy.database_, *database_).executeStep();
                status != SQLITE_DONE)
                throw SQLite::Exception(sqlite3_errstr(status), status);
        });
    }
    toDraft(file); // Reopening the copy clears the write-ahead log flag that it may have inherited.
}

Transaction::Transaction(Connection& connection, Access access) : connection_(connection) {
    // A deferred write fails without waiting if another program wrote since its first read.
    connection.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(connection_.database().getHandle()) == 0)
        connection_.database().tryExec("ROLLBACK");
}

} // namespace parlor::store

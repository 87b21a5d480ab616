#pragma once

#include "store/store_error.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

// The store's private wrapper around SQLite. Every call blocks, and may throw StoreError.
namespace parlor::store {

[[noreturn]] void throwStoreError(const SQLite::Exception& error);

template <class Work>
decltype(auto) translatingErrors(Work work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throwStoreError(error);
    }
}

/// The result of a query, read a row at a time.
class Rows {
public:
    explicit Rows(SQLite::Statement& statement) : statement_(statement) {}
    ~Rows() { statement_.tryReset(); }
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;

    bool next();
    std::string text(int column) const { return statement_.getColumn(column).getString(); }
    std::int64_t number(int column) const { return statement_.getColumn(column).getInt64(); }
    bool flag(int column) const { return number(column) != 0; }
    bool isNull(int column) const { return statement_.isColumnNull(column); }

private:
    SQLite::Statement& statement_;
};

/// For one thread at a time. Statements are prepared once, so one query cannot run inside itself.
class Connection {
public:
    /// Opens an existing file, with SQLite's locks and journal.
    static Connection toStore(const std::filesystem::path& file, std::chrono::milliseconds patience);
    /// Opens a private file without crash safety. The caller discards the file if the work on it fails.
    static Connection toDraft(const std::filesystem::path& file);
    /// Takes no lock and writes nothing, not even beside the file.
    static Connection readOnly(const std::filesystem::path& file);
    /// An empty database that is deleted when it is closed.
    static Connection temporary();

    template <class... Values>
    Rows query(const std::string& sql, const Values&... values) {
        SQLite::Statement& statement = prepared(sql);
        [[maybe_unused]] int place = 0;
        translatingErrors([&] { (bind(statement, ++place, values), ...); });
        return Rows(statement);
    }
    /// Returns how many rows it changed.
    template <class... Values>
    int execute(const std::string& sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }
    /// The first column of the first row.
    template <class... Values>
    std::optional<std::int64_t> number(const std::string& sql, const Values&... values) {
        Rows row = query(sql, values...);
        return row.next() && !row.isNull(0) ? std::optional(row.number(0)) : std::nullopt;
    }
    /// Runs any number of statements that have no parameters.
    void run(const std::string& sql);
    SQLite::Statement& prepared(const std::string& sql);

    /// Makes the file a copy of this database, page by page.
    void copyTo(const std::filesystem::path& file);
    SQLite::Database& database() { return *database_; }

private:
    Connection(const std::string& name, int flags, std::chrono::milliseconds patience = {});

    int changes() const;

    static void bind(SQLite::Statement& statement, int place, std::int64_t value) {
        statement.bind(place, value);
    }
    static void bind(SQLite::Statement& statement, int place, const std::string& value) {
        statement.bind(place, value);
    }
    template <class Value>
    static void bind(SQLite::Statement& statement, int place, const std::optional<Value>& value) {
        value ? bind(statement, place, *value) : statement.bind(place);
    }

    std::unique_ptr<SQLite::Database> database_;
    std::map<std::string, SQLite::Statement> statements_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Access { Read, Write };

    Transaction(Connection& connection, Access access);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { connection_.run("COMMIT"); }

private:
    Connection& connection_;
};

/// CRC-32, which SQL has as checksum(text). SQLite notices a broken page, but not a changed character.
std::int64_t checksumOf(std::string_view text);

} // namespace parlor::store

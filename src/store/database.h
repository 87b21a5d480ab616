#pragma once

#include "store/records.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>

namespace SQLite {
class Database;
}

namespace parlor::store {

enum class Fault {
    Damaged,    ///< The file is no sound Parlor store.
    Newer,      ///< A later Parlor wrote it.
    Busy,       ///< Another program holds it for now.
    Unwritable, ///< The disk is full, read-only or out of reach.
};

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(Fault fault, const std::string& cause) : std::runtime_error(cause), fault_(fault) {}
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// The SQLite file. Every call blocks, and throws DatabaseError. Nothing is written before `write`.
class Database {
public:
    explicit Database(const std::filesystem::path& file);
    explicit Database(std::unique_ptr<SQLite::Database> connection);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// For reading where SQLite cannot make its lock files, as on a read-only or full disk.
    static std::unique_ptr<Database> openWithoutLocks(const std::filesystem::path& file);
    /// With locks where they can be had.
    static std::unique_ptr<Database> openToRead(const std::filesystem::path& file);

    SQLite::Database& connection() { return *connection_; }

    Records read();
    /// Looks at every page, where `read` only meets the damage in its way.
    void checkIntegrity();
    /// All of the changes or none, after bringing the schema up to date. `more` runs in the same transaction.
    void write(const Changes& changes, const std::function<void()>& more = {});
    /// Folds the log into the file on closing. Until this is called, closing leaves both as they are.
    void tidyOnClose();

private:
    std::unique_ptr<SQLite::Database> connection_;
};

} // namespace parlor::store

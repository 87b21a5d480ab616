#pragma once

#include "store/database.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

// What the store's own sources share. Nothing outside the store includes this.
namespace parlor::store {

inline Fault faultOf(const SQLite::Exception& error) {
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

} // namespace parlor::store

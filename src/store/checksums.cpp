#include "store/checksums.h"

#include "core/say.h"

#include <array>

namespace parlor::store {
namespace {

struct CheckedTable {
    std::string name;
    std::string content;
    /// The SQL condition for a sound row to replace the garbled row `old`. Empty to drop garbled rows.
    std::string replacedBy;

    std::string garbledRows() const { return name + " WHERE checksum <> checksum(" + content + ')'; }
    std::string stamping() const { return "UPDATE " + name + " SET checksum = checksum(" + content + ')'; }
};

const CheckedTable gamesTable{
    "games",
    "uuid || game || game_id || variant || outcome || score || time_ms || played_at || "
    "player || assisted || as_text || figures || level_name || imported",
    "number = old.number OR uuid = old.uuid"};
const CheckedTable resultsTable{
    "results", "key || ranking || value || tie_break || name || game_id || earned_at || figures",
    "key = old.key OR (earned_at = old.earned_at AND value = old.value)"};
const std::array checkedTables{gamesTable, resultsTable, CheckedTable{"chunks", "text"},
                               CheckedTable{"levels", "content"},
                               CheckedTable{"documents", "saved || draft"}};

void requireSoundTable(Connection& connection, const CheckedTable& table) {
    if (connection.number("SELECT 1 FROM " + table.garbledRows()))
        throw StoreError(Fault::Damaged, say("its content is garbled"));
}

} // namespace

void stampGame(Connection& connection, std::int64_t number) {
    static const std::string sql = gamesTable.stamping() + " WHERE number = ?";
    connection.execute(sql, number);
}

void stampResult(Connection& connection, std::int64_t key) {
    connection.execute(resultsTable.stamping() + " WHERE key = ?", key);
}

void requireSoundResults(Connection& connection) {
    requireSoundTable(connection, resultsTable);
}

void requireSoundRows(Connection& connection) {
    for (const CheckedTable& table : checkedTables)
        requireSoundTable(connection, table);
}

void takeOutGarbledRows(Connection& connection) {
    for (const CheckedTable& table : checkedTables) {
        if (!table.replacedBy.empty())
            connection.run("CREATE TEMP TABLE garbled_" + table.name + " AS SELECT * FROM " +
                           table.garbledRows());
        connection.execute("DELETE FROM " + table.garbledRows());
    }
}

int putBackGarbledRows(Connection& connection) {
    if (!connection.number("SELECT 1 FROM sqlite_temp_master WHERE name = 'garbled_games'"))
        return 0;
    // A result that came from a backup may have taken the row's ID.
    connection.execute("UPDATE garbled_results SET id = NULL");
    int count = 0;
    for (const CheckedTable& table : {gamesTable, resultsTable}) {
        count += connection.execute(fmt::format("INSERT OR IGNORE INTO {0} SELECT * FROM garbled_{0} AS old "
                                                "WHERE NOT EXISTS (SELECT 1 FROM {0} WHERE {1})",
                                                table.name, table.replacedBy));
        connection.execute(table.stamping() + " WHERE checksum <> checksum(" + table.content + ')');
    }
    return count;
}

} // namespace parlor::store

#include "store/salvage.h"

#include "core/system/files.h"
#include "core/text.h"
#include "store/checksums.h"
#include "store/game_rows.h"
#include "store/page_scan.h"
#include "store/schema.h"

#include <fmt/core.h>

#include <algorithm>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

/// A table's column types, used to recognise its rows among raw page records.
class TableShape {
public:
    TableShape(Connection& model, std::string name)
        : name_(std::move(name)),
          hasRowIds_(model.number("SELECT wr FROM pragma_table_list(?)", name_) == 0) {
        for (Rows row =
                 model.query(R"(SELECT type = 'TEXT', "notnull", pk FROM pragma_table_info(?))", name_);
             row.next();)
            columns_.push_back({row.flag(0), !row.flag(1) && !row.flag(2), row.flag(2) && !row.flag(0)});
        insert_ = fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", name_,
                              joined(std::vector<std::string>(columns_.size(), "?"), ", "));
    }

    bool fits(const PageRecord& record) const {
        return record.rowId.has_value() == hasRowIds_ &&
               std::ranges::equal(
                   columns_, record.values, [](const Column& column, const PageRecord::Value& value) {
                       if (std::holds_alternative<std::monostate>(value))
                           return column.isRowId || column.nullable;
                       return !column.isRowId && column.isText == std::holds_alternative<std::string>(value);
                   });
    }

    void insert(Connection& connection, const PageRecord& record) const {
        SQLite::Statement& statement = connection.prepared(insert_);
        translatingErrors([&] {
            for (int place = 1; const PageRecord::Value& value : record.values) {
                if (const auto* text = std::get_if<std::string>(&value))
                    statement.bind(place, *text);
                else if (const auto* number = std::get_if<std::int64_t>(&value))
                    statement.bind(place, *number);
                else if (columns_[place - 1].isRowId)
                    statement.bind(place, record.rowId.value_or(0));
                else
                    statement.bind(place);
                ++place;
            }
        });
        Rows(statement).next();
    }

private:
    struct Column {
        bool isText;
        bool nullable;
        bool isRowId; ///< SQLite stores a null in the record for the row ID column.
    };

    std::string name_;
    bool hasRowIds_;
    std::vector<Column> columns_;
    std::string insert_;
};

std::vector<TableShape> shapesOf(int version) {
    Connection model = emptyStore(version);
    std::vector<TableShape> shapes;
    for (const std::string& table : tablesOf(model))
        shapes.emplace_back(model, table);
    return shapes;
}

const TableShape* shapeFitting(const std::vector<TableShape>& shapes, const PageRecord& record) {
    const auto found =
        std::ranges::find_if(shapes, [&](const TableShape& shape) { return shape.fits(record); });
    return found == shapes.end() ? nullptr : &*found;
}

/// The store's version, inferred from its rows if the header is damaged. Nothing if it is not a store.
std::optional<int> versionByRows(const fs::path& file) {
    // Another program's table could match one of Parlor's narrow tables, but hardly one this wide.
    constexpr std::size_t telltaleColumns = 15;
    const std::vector<TableShape> oldest = shapesOf(oldestVersion);
    const std::vector<TableShape> newest = shapesOf(newestVersion);
    std::int64_t leadOfNewest = 0;
    bool hasGames = false;
    scanPages(file, [&](const PageRecord& record) {
        const int fitsOldest = record.rowId && shapeFitting(oldest, record) != nullptr ? 1 : 0;
        const int fitsNewest = shapeFitting(newest, record) != nullptr ? 1 : 0;
        leadOfNewest += fitsNewest - fitsOldest;
        hasGames = hasGames || (fitsOldest + fitsNewest > 0 && record.values.size() >= telltaleColumns);
    });
    try {
        Connection damaged = Connection::readOnly(file);
        if (const int version = schemaVersion(damaged); version != 0)
            return version;
    } catch (const StoreError& error) {
        if (error.fault() == Fault::Newer)
            throw;
        if (error.fault() == Fault::Foreign && !hasGames)
            return std::nullopt;
    }
    return leadOfNewest > 0 ? newestVersion : oldestVersion;
}

/// The highest game number, if this record is the `games` row of sqlite_sequence.
std::optional<std::int64_t> lastGameNumberIn(const PageRecord& record) {
    const bool fits = record.rowId && record.values.size() == 2 &&
                      record.values[0] == PageRecord::Value("games") &&
                      std::holds_alternative<std::int64_t>(record.values[1]);
    return fits ? std::optional(std::get<std::int64_t>(record.values[1])) : std::nullopt;
}

/// How many rows the table had, where the table or one of its indexes can still be read from end to end.
std::optional<std::int64_t> originalRowCount(const fs::path& file, const std::string& table) {
    for (const char* way : {"", " NOT INDEXED"}) {
        try {
            return Connection::readOnly(file).number("SELECT count(*) FROM " + table + way);
        } catch (const StoreError&) {
            continue; // This scan hit a damaged page, so try the other.
        }
    }
    return std::nullopt;
}

std::set<Part> incompleteParts(const fs::path& file, Connection& salvaged, int version) {
    const auto lacksRows = [&](const std::string& table) {
        const std::optional<std::int64_t> original = originalRowCount(file, table);
        const bool keepsGarbledRows = version == newestVersion && (table == "games" || table == "results");
        return !original ||
               original > salvaged.number(fmt::format(
                              "SELECT (SELECT count(*) FROM {}) + {}", table,
                              keepsGarbledRows ? "(SELECT count(*) FROM garbled_" + table + ')' : "0"));
    };
    using Holdings = std::vector<std::pair<std::string, std::set<Part>>>;
    const Holdings holdings =
        version == newestVersion
            ? Holdings{{"settings", {Part::Settings}}, {"progress", {Part::Results}},
                       {"results", {Part::Results}},   {"daily_tries", {Part::DailyTries}},
                       {"documents", {Part::Levels}},  {"practice", {Part::Results}}}
            : Holdings{{"settings", {Part::Settings, Part::Levels, Part::DailyTries}},
                       {"figures", {Part::Results}},
                       {"entries", {Part::Results}}};
    std::set<Part> incomplete;
    for (const auto& [table, parts] : holdings)
        if (lacksRows(table))
            incomplete.insert(parts.begin(), parts.end());
    // If either table is complete, it shows which games the other has lost.
    if (lacksRows("games") && lacksRows(version == newestVersion ? "chunks" : "plays"))
        incomplete.insert(Part::Games);
    return incomplete;
}

std::optional<Salvaged> salvagePages(const fs::path& file) {
    const std::optional<int> version = versionByRows(file);
    if (!version)
        return std::nullopt;
    Connection salvaged = emptyStore(*version);
    const std::vector<TableShape> shapes = shapesOf(*version);
    bool found = false;
    salvaged.run("BEGIN");
    scanPages(file, [&](const PageRecord& record) {
        if (const std::optional<std::int64_t> last = lastGameNumberIn(record)) {
            raiseLastGameNumber(salvaged, *last);
        } else if (const TableShape* shape = shapeFitting(shapes, record)) {
            shape->insert(salvaged, record);
            found = true;
        }
    });
    if (version == newestVersion)
        takeOutGarbledRows(salvaged);
    else // Index entries have the same shape as rows of `figures`, but their keys have no dot.
        salvaged.run("DELETE FROM figures WHERE key NOT LIKE '%.%'");
    salvaged.run("COMMIT");
    std::set<Part> incomplete = incompleteParts(file, salvaged, *version);
    if (!found && incomplete.contains(Part::Games))
        return std::nullopt;
    return Salvaged{std::move(salvaged), std::move(incomplete)};
}

} // namespace

std::optional<Salvaged> salvage(const fs::path& file) {
    if (!fs::exists(file.string() + "-wal") && !fs::exists(file.string() + "-journal"))
        return salvagePages(file);
    // Some pages are in the log or the journal. Opening a copy makes SQLite apply them.
    const TemporaryFolder folder;
    const fs::path copy = folder.path() / "store.db";
    for (const std::string ending : {"", "-wal", "-journal"}) {
        if (!fs::exists(file.string() + ending))
            continue;
        fs::copy_file(file.string() + ending, copy.string() + ending);
        fs::permissions(copy.string() + ending, fs::perms::owner_write, fs::perm_options::add);
    }
    Connection::toStore(copy, {}).database().tryExec("PRAGMA user_version");
    return salvagePages(copy);
}

} // namespace parlor::store

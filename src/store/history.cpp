#include "store/history.h"

#include "core/error.h"
#include "core/say.h"
#include "store/game_rows.h"
#include "store/schema.h"
#include "store/sql.h"

#include <algorithm>

namespace parlor::store {
namespace {

template <class Work>
void reading(const std::string& name, Work work) {
    try {
        guarded(work);
    } catch (const DatabaseError& error) {
        throw InputError({name}, say("Cannot read the history: {}.", error.what()));
    }
}

Summary summaryFrom(sqlite3_stmt* row, int figuresAt) {
    const auto text = [row](int column) {
        const unsigned char* bytes = sqlite3_column_text(row, column);
        return std::string_view(bytes == nullptr ? "" : reinterpret_cast<const char*>(bytes));
    };
    return {outcomeNamed(text(0)).value_or(Outcome::Lost), std::string(text(1)), sqlite3_column_int64(row, 2),
            Figures(std::string(text(figuresAt)))};
}

/// Through SQLite's own interface, since a wrapper object for each cell doubles the time for a long history.
template <class Take>
void forEachRow(SQLite::Database& connection, const std::string& sql, const std::string& game, Take take) {
    sqlite3_stmt* prepared = nullptr;
    connection.check(sqlite3_prepare_v2(connection.getHandle(), sql.c_str(), -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> row(prepared, sqlite3_finalize);
    sqlite3_bind_text(row.get(), 1, game.c_str(), -1, nullptr);
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(row.get())) == SQLITE_ROW)
        take(row.get());
    connection.check(status == SQLITE_DONE ? SQLITE_OK : status);
}

/// A damaged game has none, and must not keep the others from theirs.
Figures figuresOf(const Record& record, const GameKind& kind) {
    try {
        return kind.judge(record).figures;
    } catch (const InputError&) {
        return {};
    }
}

std::string csvCell(const std::string& text) {
    const bool formula =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
    std::string cell = formula ? "\"'" : "\"";
    for (const char character : text)
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

} // namespace

History::History(const Store& store) : name_(store.file().string()) {
    store.flush();
    std::error_code error;
    if (!std::filesystem::exists(store.file(), error))
        return;
    reading(name_, [&] {
        database_ = Database::openToRead(store.file());
        figuresColumn_ = figuresColumn(database_->connection());
        if (schemaVersion(database_->connection()) < firstVersionWithGames)
            database_.reset();
    });
}

History::~History() = default;

History History::withFigures(Store& store, std::span<const GameKind> kinds) {
    Changes changes;
    for (const GameKind& kind : kinds)
        if (!kind.measures.empty())
            History(store).workOutFigures(kind, changes);
    if (!changes.empty())
        store.change(changes);
    return History(store);
}

void History::workOutFigures(const GameKind& kind, Changes& changes) const {
    if (!database_)
        return;
    reading(name_, [&] {
        SQLite::Statement row(
            database_->connection(),
            selectWholeGames(database_->connection()) +
                fmt::format("WHERE {} IS NULL AND outcome <> 'playing' AND game = ?", figuresColumn_));
        for (row.bind(1, kind.key); row.executeStep();) {
            const Record record = gameFrom(row).record;
            changes.emplace_back(SetFigures{row.getColumn("number").getInt64(), figuresOf(record, kind)});
        }
    });
}

std::vector<Listing> History::list(const Filter& filter, int offset, int count) const {
    std::vector<Listing> games;
    if (!database_)
        return games;
    const std::string sql = fmt::format(
        "SELECT outcome, variant, score, number, game, game_id, time_ms, played_at, player, assisted, "
        "as_text, ifnull((SELECT level_name FROM plays WHERE plays.number = games.number), ''), {} FROM "
        "games "
        "WHERE outcome <> 'playing' {} {} ORDER BY played_at DESC, number DESC LIMIT {} OFFSET {}",
        figuresColumn_, filter.game.empty() ? "" : "AND game = ?",
        filter.outcome ? fmt::format("AND outcome = '{}'", keyOf(*filter.outcome)) : "", count, offset);
    reading(name_, [&] {
        forEachRow(database_->connection(), sql, filter.game, [&](sqlite3_stmt* row) {
            const auto text = [row](int column) {
                return reinterpret_cast<const char*>(sqlite3_column_text(row, column));
            };
            games.push_back({sqlite3_column_int64(row, 3),
                             {.game = text(4),
                              .id = text(5),
                              .levelName = text(11),
                              .summary = summaryFrom(row, 12),
                              .time = Milliseconds(sqlite3_column_int64(row, 6)),
                              .playedAt = sqlite3_column_int64(row, 7),
                              .player = text(8),
                              .assisted = sqlite3_column_int(row, 9) != 0,
                              .asText = sqlite3_column_int(row, 10) != 0}});
        });
    });
    return games;
}

Record History::load(std::int64_t number) const {
    std::optional<Record> record;
    if (database_)
        reading(name_, [&] {
            SQLite::Statement row(database_->connection(), selectWholeGames(database_->connection()) +
                                                               "WHERE number = ? AND outcome <> 'playing'");
            row.bind(1, number);
            if (row.executeStep())
                record = gameFrom(row).record;
        });
    if (!record)
        throw InputError(say("The history has no game number {}.", number));
    return *record;
}

void History::forEachResult(const std::string& game, const std::function<void(Result&&)>& take) const {
    if (database_)
        reading(name_, [&] {
            forEachRow(database_->connection(),
                       fmt::format("SELECT outcome, variant, score, assisted, as_text, {} FROM games "
                                   "WHERE outcome <> 'playing' AND game = ? ORDER BY played_at, number",
                                   figuresColumn_),
                       game, [&](sqlite3_stmt* row) {
                           take({summaryFrom(row, 5), sqlite3_column_int(row, 3) != 0,
                                 sqlite3_column_int(row, 4) != 0});
                       });
        });
}

std::map<std::string, Best> History::bests(const std::string& game) const {
    std::map<std::string, Best> bests;
    if (database_)
        reading(name_, [&] {
            SQLite::Statement row(
                database_->connection(),
                "SELECT game_id, score, time_ms, number FROM games WHERE outcome <> 'playing' "
                "AND game = ? AND outcome = 'won' AND NOT assisted AND NOT as_text");
            for (row.bind(1, game); row.executeStep();) {
                const Best won{row.getColumn(1).getInt64(), Milliseconds(row.getColumn(2).getInt64()),
                               row.getColumn(3).getInt64()};
                Best& best = bests.try_emplace(row.getColumn(0).getString(), won).first->second;
                best = {std::max(best.score, won.score), std::min(best.time, won.time),
                        won.time < best.time ? won.fastestGame : best.fastestGame};
            }
        });
    return bests;
}

std::optional<std::string> History::level(const std::string& gameId) const {
    std::optional<std::string> content;
    if (database_)
        reading(name_, [&] {
            SQLite::Statement row(database_->connection(), "SELECT content FROM levels WHERE game_id = ?");
            row.bind(1, gameId);
            if (row.executeStep())
                content = row.getColumn(0).getString();
        });
    return content;
}

std::string historyCsv(const std::vector<Listing>& games) {
    std::vector<std::string> keys;
    for (const Listing& game : games)
        for (const std::string& key : game.record.summary.figures.keys())
            if (std::ranges::find(keys, key) == keys.end())
                keys.push_back(key);
    // The byte order mark makes Excel read names as UTF-8.
    std::string text = "\uFEFFnumber,date,game,variant,outcome,score,time_ms,assisted,as_text,player,id";
    for (const std::string& key : keys)
        text += ',' + csvCell(key);
    for (const auto& [number, record] : games) {
        text += fmt::format("\r\n{},{},{},{},{},{},{},{},{},{},{}", number, dateText(record.playedAt),
                            csvCell(record.game), csvCell(record.summary.variant),
                            keyOf(record.summary.outcome), record.summary.score, record.time.count(),
                            record.assisted, record.asText, csvCell(record.player), csvCell(record.id));
        for (const std::string& key : keys) {
            const std::optional<std::int64_t> figure = record.summary.figures[key];
            text += figure ? fmt::format(",{}", *figure) : ",";
        }
    }
    return text + "\r\n";
}

} // namespace parlor::store

#include "store/history.h"

#include "core/budget.h"
#include "core/error.h"
#include "core/say.h"
#include "store/game_rows.h"
#include "store/practice_rows.h"
#include "store/store_file.h"

#include <sqlite3.h>

#include <algorithm>

namespace parlor::store {
namespace {

/// It takes the game as ?1, if the filter has one.
std::string listedGames(const Filter& filter) {
    return fmt::format("FROM games WHERE outcome <> 'playing' AND deleted_at = 0 AND imported = {:d} {}",
                       filter.imported, filter.game.empty() ? "" : "AND game = ?1");
}

std::string noChallenge() {
    return fmt::format("AND instr(figures, '{}=') = 0", challengeFigure);
}

std::string_view viewAt(sqlite3_stmt* row, int column) {
    sqlite3_value* value = sqlite3_column_value(row, column);
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    return {bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

std::string textAt(sqlite3_stmt* row, int column) {
    return std::string(viewAt(row, column));
}

/// Reads the first four columns: outcome, variant, score and figures.
Summary summaryFrom(sqlite3_stmt* row) {
    return {outcomeNamed(viewAt(row, 0)).value_or(Outcome::Lost), textAt(row, 1),
            sqlite3_column_int64(row, 2), Figures(textAt(row, 3))};
}

std::optional<StoredGame> finishedGame(Connection& connection, std::int64_t number) {
    const std::optional<GameRow> row = readGame(connection, number);
    const bool listed = row && row->deletedAt == 0 && row->game.header.summary.outcome != Outcome::Playing;
    return listed ? std::optional(unpacked(row->game)) : std::nullopt;
}

/// Through SQLite's own interface, since a wrapper object for each cell doubles the time for a long history.
template <class Take>
void forEachRow(Connection& connection, const std::string& sql, const Filter& filter, Take take) {
    SQLite::Database& database = connection.database();
    const auto check = [&](int status) { translatingErrors([&] { database.check(status); }); };
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(database.getHandle(), sql.c_str(), -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> row(prepared, sqlite3_finalize);
    sqlite3_bind_text(row.get(), 1, filter.game.c_str(), -1, nullptr);
    sqlite3_bind_text(row.get(), 2, filter.variant.c_str(), -1, nullptr);
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(row.get())) == SQLITE_ROW)
        take(row.get());
    check(status == SQLITE_DONE ? SQLITE_OK : status);
}

/// The times that cut a long history into equal periods, so that each core can read some.
std::vector<std::int64_t> periodsToRead(Connection& connection, const Filter& filter) {
    constexpr std::int64_t gamesWorthATask = 5000;
    constexpr std::int64_t mostPeriods = 16;
    const std::int64_t count = std::min(
        connection.number("SELECT max(number) FROM games").value_or(0) / gamesWorthATask, mostPeriods);
    std::vector<std::int64_t> starts{INT64_MIN};
    std::vector<std::int64_t> ends;
    for (const char* order : {"ASC", "DESC"})
        forEachRow(connection,
                   fmt::format("SELECT played_at {} AND played_at > 0 ORDER BY played_at {} LIMIT 1",
                               listedGames(filter), order),
                   filter, [&](sqlite3_stmt* row) { ends.push_back(sqlite3_column_int64(row, 0)); });
    for (std::int64_t period = 1; period < count && !ends.empty(); ++period)
        starts.push_back(ends.front() + (ends.back() - ends.front()) / count * period);
    return starts;
}

/// Reads a summary's columns, and then assisted, as_text and played_at.
void addResult(sqlite3_stmt* row, const GameKind& kind, const Sides& sides, std::vector<ResultRun>& runs) {
    const Summary game = summaryFrom(row);
    // SQLite's own search of the figures takes several times as long.
    if (game.figures[challengeFigure] || !isOn(sides, game))
        return;
    if (runs.empty() || runs.back().variant != game.variant)
        runs.push_back({game.variant});
    Result& result = runs.back().results.emplace_back(resultOf(game, kind));
    result.assisted = sqlite3_column_int(row, 4) != 0;
    result.asText = sqlite3_column_int(row, 5) != 0;
    result.playedAt = sqlite3_column_int64(row, 6);
}

/// Puts the periods together while later ones are still being read, which can then use their memory.
class RunJoiner {
public:
    explicit RunJoiner(std::size_t periods) : waiting_(periods) {}

    void add(std::size_t period, std::vector<ResultRun> runs) {
        const std::scoped_lock lock(mutex_);
        waiting_[period] = std::move(runs);
        for (; next_ < waiting_.size() && waiting_[next_]; waiting_[next_++].reset())
            for (ResultRun& run : *waiting_[next_])
                append(std::move(run));
    }
    std::vector<ResultRun> joined() { return std::move(joined_); }

private:
    void append(ResultRun run) {
        if (joined_.empty() || joined_.back().variant != run.variant) {
            joined_.push_back(std::move(run));
            return;
        }
        std::vector<Result>& results = joined_.back().results;
        // Room that stays unused costs nothing, but each move to a larger one does.
        if (const std::size_t size = results.size() + run.results.size(); size > results.capacity())
            results.reserve(size + 2 * run.results.size() * (waiting_.size() - next_ - 1));
        std::ranges::copy(run.results, std::back_inserter(results));
    }

    std::mutex mutex_;
    std::vector<std::optional<std::vector<ResultRun>>> waiting_;
    std::size_t next_ = 0;
    std::vector<ResultRun> joined_;
};

std::string csvCell(const std::string& text) {
    const bool formula =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
    std::string cell = formula ? "\"'" : "\"";
    for (const char character : text)
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

} // namespace

void History::read(const std::function<void(Connection&)>& work) const {
    store_.flush();
    try {
        store_.file().read(work);
    } catch (const StoreError& error) {
        throw InputError({DataFolder(store_.directory()).store().string()},
                         say("Cannot read the history: {}.", error.what()));
    }
}

std::vector<Listing> History::list(const Filter& filter, int offset, int count) const {
    const std::string anyOutcome = filter.withAbandoned ? "" : "AND outcome <> 'abandoned'";
    const std::string sql = fmt::format(
        "SELECT outcome, variant, score, figures, number, game, game_id, level_name, time_ms, played_at, "
        "player, "
        "assisted, as_text {} {} {} ORDER BY played_at DESC, number DESC LIMIT {} OFFSET {}",
        listedGames(filter), filter.variant.empty() ? "" : "AND variant = ?2",
        filter.outcome ? fmt::format("AND outcome = '{}'", keyOf(*filter.outcome)) : anyOutcome, count,
        offset);
    std::vector<Listing> games;
    read([&](Connection& connection) {
        games.clear();
        forEachRow(connection, sql, filter, [&](sqlite3_stmt* row) {
            games.push_back({sqlite3_column_int64(row, 4),
                             {.game = textAt(row, 5),
                              .id = textAt(row, 6),
                              .levelName = textAt(row, 7),
                              .summary = summaryFrom(row),
                              .time = Milliseconds(sqlite3_column_int64(row, 8)),
                              .playedAt = sqlite3_column_int64(row, 9),
                              .player = textAt(row, 10),
                              .assisted = sqlite3_column_int(row, 11) != 0,
                              .asText = sqlite3_column_int(row, 12) != 0,
                              .imported = filter.imported}});
        });
    });
    return games;
}

StoredGame History::loadStored(std::int64_t number) const {
    std::optional<StoredGame> game;
    read([&](Connection& connection) { game = finishedGame(connection, number); });
    if (!game)
        throw InputError(say("The history has no game number {}.", number));
    if (!game->whole)
        throw InputError(say("Game number {} has lost moves to damage, so only its result is left.", number));
    return std::move(*game);
}

std::optional<Record> History::find(std::int64_t number) const {
    std::optional<StoredGame> game;
    read([&](Connection& connection) { game = finishedGame(connection, number); });
    return game && game->whole ? std::optional(game->record) : std::nullopt;
}

std::optional<Record> History::gameOf(const DailyTry& tried) const {
    std::optional<std::int64_t> number;
    read([&](Connection& connection) {
        number =
            connection.number(fmt::format("SELECT number {} AND game_id = ?2 AND time_ms = ?3 AND score = ?4 "
                                          "ORDER BY played_at DESC",
                                          listedGames({tried.game})),
                              tried.game, tried.gameId, tried.time.count(), tried.score);
    });
    return number ? find(*number) : std::nullopt;
}

std::vector<std::string> History::variants(const Filter& filter) const {
    std::vector<std::string> found;
    read([&](Connection& connection) {
        found.clear();
        forEachRow(connection, "SELECT DISTINCT variant " + listedGames(filter) + " ORDER BY variant", filter,
                   [&](sqlite3_stmt* row) { found.emplace_back(textAt(row, 0)); });
    });
    return found;
}

std::vector<Practice> History::practice(const std::string& game, Day since) const {
    std::vector<Practice> rows;
    read([&](Connection& connection) { rows = readPractice(connection, since); });
    std::erase_if(rows, [&](const Practice& row) { return row.game != game; });
    return rows;
}

std::vector<ResultRun> History::results(const GameKind& kind, bool imported, const Sides& sides) const {
    const Filter filter{.game = kind.key, .imported = imported};
    std::vector<std::int64_t> starts;
    read([&](Connection& connection) { starts = periodsToRead(connection, filter); });
    RunJoiner joiner(starts.size());
    shareTasks(static_cast<int>(starts.size()), [&](std::size_t period) {
        const std::string sql =
            fmt::format("SELECT outcome, variant, score, figures, assisted, as_text, played_at {} "
                        "AND played_at BETWEEN {} AND {} ORDER BY played_at, number",
                        listedGames(filter), starts[period],
                        period + 1 < starts.size() ? starts[period + 1] - 1 : INT64_MAX);
        std::vector<ResultRun> runs;
        read([&](Connection& connection) {
            runs.clear();
            connection.run("PRAGMA cache_size = 16"); // No page is read twice, and fresh memory is slow.
            forEachRow(connection, sql, filter,
                       [&](sqlite3_stmt* row) { addResult(row, kind, sides, runs); });
        });
        joiner.add(period, std::move(runs));
    });
    return joiner.joined();
}

std::optional<std::int64_t> History::lastDeleted() const {
    std::optional<std::int64_t> number;
    read([&](Connection& connection) {
        number = connection.number("SELECT number FROM games WHERE deleted_at <> 0 ORDER BY deleted_at DESC");
    });
    return number;
}

std::map<std::string, Best> History::bests(const std::string& game) const {
    const std::string sql = fmt::format("SELECT game_id, score, time_ms, number {} AND outcome = 'won' "
                                        "AND NOT assisted AND NOT as_text {}",
                                        listedGames({game}), noChallenge());
    std::map<std::string, Best> bests;
    read([&](Connection& connection) {
        bests.clear();
        for (Rows row = connection.query(sql, game); row.next();) {
            const Best won{row.number(1), Milliseconds(row.number(2)), row.number(3)};
            Best& best = bests.try_emplace(row.text(0), won).first->second;
            best = {std::max(best.score, won.score), std::min(best.time, won.time),
                    won.time < best.time ? won.fastestGame : best.fastestGame};
        }
    });
    return bests;
}

std::optional<std::string> History::level(const std::string& gameId) const {
    std::shared_ptr<const std::string> content;
    read([&](Connection& connection) { content = readLevel(connection, gameId); });
    return content ? std::optional(*content) : std::nullopt;
}

bool History::hasOtherTry(const std::string& deal, const Claim& claim) const {
    constexpr Milliseconds patience(500);
    bool found = false;
    const auto look = [&](Connection& connection) {
        // `branchMark` sorts just before '0', so the range covers the UUID and all its branches.
        found = connection
                    .number("SELECT 1 FROM tries WHERE deal = ?1 AND uuid <> ?2 UNION ALL "
                            "SELECT 1 FROM games WHERE uuid >= ?2 AND uuid < ?2 || '0' "
                            "AND writer IS NOT ?3 AND revision <> ?4",
                            deal, tryUuidOf(claim), claim.writer, claim.resumedRevision)
                    .has_value();
    };
    try {
        if (store_.flushWithin(patience))
            store_.file().read(look, patience);
    } catch (const StoreError&) {
        return false; // Store reports file errors to the player itself.
    }
    return found;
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

#include "store/game_rows.h"

#include "core/say.h"
#include "store/database.h"
#include "store/schema.h"
#include "store/sql.h"

namespace parlor::store {
namespace {

/// The row that a claim may write to: its own, or the one it resumed if nobody has gone on with that since.
std::optional<std::int64_t> rowOf(SQLite::Database& connection, const Claim& claim) {
    SQLite::Statement row(connection,
                          "SELECT number FROM games WHERE writer = ? UNION ALL "
                          "SELECT number FROM games WHERE uuid = ? AND revision = ? AND outcome = 'playing'");
    SQLite::bind(row, claim.writer, claim.uuid, claim.revision);
    return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
}

void writeContent(SQLite::Database& connection, std::int64_t number, const Record& record) {
    const Summary& summary = record.summary;
    execute(connection,
            "UPDATE games SET game_id = ?, variant = ?, outcome = ?, score = ?, time_ms = ?, played_at = ?, "
            "player = ?, "
            "assisted = ?, as_text = ?, figures = nullif(?, '') WHERE number = ?",
            record.id, summary.variant, std::string(keyOf(summary.outcome)), summary.score,
            record.time.count(), record.playedAt, record.player, record.assisted ? 1 : 0,
            record.asText ? 1 : 0, summary.figures.text(), number);
    execute(connection, "INSERT OR REPLACE INTO plays VALUES (?, ?, ?, ?)", number, record.levelName,
            stepsText(record.steps), record.track);
}

} // namespace

std::string selectWholeGames(SQLite::Database& connection) {
    return fmt::format(
        "SELECT uuid, revision, writer, game, game_id, variant, outcome, score, time_ms, played_at, "
        "player, assisted, as_text, level_name, steps, track, content, {}, number "
        "FROM games LEFT JOIN plays USING (number) LEFT JOIN levels USING (game_id) ",
        figuresColumn(connection));
}

std::string stepsText(const std::vector<Step>& steps) {
    std::string text;
    for (const Step& step : steps)
        text += stepLine(step) + '\n';
    return text;
}

StoredGame gameFrom(SQLite::Statement& row) {
    const auto text = [&](int column) { return row.getColumn(column).getString(); };
    const auto number = [&](int column) -> std::int64_t { return row.getColumn(column).getInt64(); };
    const auto sound = [](const auto& value) {
        if (!value)
            throw DatabaseError(Fault::Damaged, say("a stored game is garbled"));
        return *value;
    };
    StoredGame game{{.writer = text(2), .uuid = text(0), .revision = number(1)},
                    {.game = text(3),
                     .id = text(4),
                     .level = text(16),
                     .levelName = text(13),
                     .track = text(15),
                     .summary = {sound(outcomeNamed(text(6))), text(5), number(7), Figures(text(17))},
                     .time = Milliseconds(number(8)),
                     .playedAt = number(9),
                     .player = text(10),
                     .assisted = number(11) != 0,
                     .asText = number(12) != 0}};
    const std::string steps = text(14);
    for (std::string_view rest = steps; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        game.record.steps.push_back(sound(parseStep(line)));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    return game;
}

void insertGame(SQLite::Database& connection, const StoredGame& game) {
    execute(connection, "INSERT INTO games (uuid, writer, game) VALUES (?, ?, ?)", game.claim.uuid,
            game.claim.writer, game.record.game);
    writeContent(connection, connection.getLastInsertRowid(), game.record);
    if (!game.record.level.empty())
        execute(connection, "INSERT OR IGNORE INTO levels VALUES (?, ?)", game.record.id, game.record.level);
}

void saveGame(SQLite::Database& connection, const StoredGame& game) {
    const std::optional<std::int64_t> number = rowOf(connection, game.claim);
    if (!number) {
        insertGame(connection, {{.writer = game.claim.writer, .uuid = freshUuid()}, game.record});
        return;
    }
    execute(connection, "UPDATE games SET writer = ?, revision = revision + 1 WHERE number = ?",
            game.claim.writer, *number);
    writeContent(connection, *number, game.record);
}

void discardGame(SQLite::Database& connection, const Claim& claim) {
    if (const std::optional<std::int64_t> number = rowOf(connection, claim))
        execute(connection, "DELETE FROM games WHERE number = ? AND outcome = 'playing'", *number);
}

} // namespace parlor::store

#include "store/game_rows.h"

#include "core/say.h"
#include "store/checksums.h"

#include <utility>

namespace parlor::store {
namespace {

constexpr const char* stepsStream = "steps";
constexpr const char* trackStream = "track";

std::string verified(std::string text, std::int64_t checksum) {
    if (checksumOf(text) != checksum)
        throw StoreError(Fault::Damaged, say("its content is garbled"));
    return text;
}

/// Reads a stream's chunks up to the first missing one.
ChunkedText readStream(Connection& connection, std::int64_t number, const char* stream) {
    ChunkedText text;
    for (Rows row = connection.query(
             "SELECT part, text, checksum FROM chunks WHERE game = ? AND stream = ? ORDER BY part", number,
             stream);
         row.next() && static_cast<std::size_t>(row.number(0)) * ChunkedText::chunkSize == text.size();)
        text.append(verified(row.text(1), row.number(2)));
    return text;
}

void insertChunk(Connection& connection, std::int64_t number, const char* stream,
                 const ChunkedText::Chunk& chunk) {
    connection.execute("INSERT INTO chunks (game, stream, part, checksum, text) VALUES (?, ?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET checksum = excluded.checksum, text = excluded.text",
                       number, stream, chunk.index, checksumOf(chunk.text), chunk.text);
}

void insertStream(Connection& connection, std::int64_t number, const char* stream, const ChunkedText& text) {
    for (const ChunkedText::Chunk* chunk = text.lastChunk(); chunk != nullptr; chunk = chunk->previous.get())
        insertChunk(connection, number, stream, *chunk);
}

void updateStream(Connection& connection, std::int64_t number, const char* stream, const ChunkedText& text) {
    connection.execute("DELETE FROM chunks WHERE game = ? AND stream = ? AND part >= ?", number, stream,
                       text.chunkCount());
    for (const ChunkedText::Chunk* chunk = text.lastChunk();
         chunk != nullptr &&
         !connection.number("SELECT 1 FROM chunks WHERE game = ? AND stream = ? AND part = ? AND text = ?",
                            number, stream, chunk->index, chunk->text);
         chunk = chunk->previous.get())
        insertChunk(connection, number, stream, *chunk);
}

/// Runs SQL that has the game's number as ?1, its header from ?2 to ?19, and `more` after that.
template <class... More>
void writeHeader(Connection& connection, const char* sql, std::optional<std::int64_t> number,
                 const PackedGame& game, const More&... more) {
    const Record& header = game.header;
    const Summary& summary = header.summary;
    connection.execute(sql, number, game.claim.writer, header.game, header.id, summary.variant,
                       std::string(keyOf(summary.outcome)), summary.score, header.time.count(),
                       header.playedAt, header.player, header.assisted, header.asText, summary.figures.text(),
                       header.levelName, game.level != nullptr,
                       game.whole ? std::optional(game.steps.size()) : std::nullopt, game.track.size(),
                       game.claim.revision != 0 ? game.claim.revision : freshRevision(), header.imported,
                       more...);
    if (game.level)
        insertLevel(connection, header.id, *game.level);
}

std::vector<std::int64_t> numbersFrom(Rows row) {
    std::vector<std::int64_t> numbers;
    while (row.next())
        numbers.push_back(row.number(0));
    return numbers;
}

} // namespace

std::optional<GameRow> readGame(Connection& connection, std::int64_t number) {
    Rows row = connection.query(
        "SELECT writer, uuid, revision, game, game_id, level_name, outcome, variant, score, figures, "
        "time_ms, "
        "played_at, player, assisted, as_text, has_level, steps_size, track_size, deleted_at, imported "
        "FROM games WHERE number = ?",
        number);
    if (!row.next())
        return std::nullopt;
    const std::optional<Outcome> outcome = outcomeNamed(row.text(6));
    if (!outcome)
        throw StoreError(Fault::Damaged, say("its content is garbled"));
    PackedGame game;
    game.claim = {row.text(0), row.text(1), row.number(2)};
    game.header = {.game = row.text(3),
                   .id = row.text(4),
                   .levelName = row.text(5),
                   .summary = {*outcome, row.text(7), row.number(8), Figures(row.text(9))},
                   .time = Milliseconds(row.number(10)),
                   .playedAt = row.number(11),
                   .player = row.text(12),
                   .assisted = row.flag(13),
                   .asText = row.flag(14),
                   .imported = row.flag(19)};
    // Assigned apart: GCC 12 destroys a nested initialiser's members twice if a later initialiser throws.
    game.steps = readStream(connection, number, stepsStream);
    game.track = readStream(connection, number, trackStream);
    game.level = row.flag(15) ? readLevel(connection, row.text(4)) : nullptr;
    game.whole =
        !row.isNull(16) && std::cmp_equal(game.steps.size(), row.number(16)) && (game.level || !row.flag(15));
    // The rules never read the track, so a game is whole without it. Part of one would miscount the clicks.
    if (std::cmp_not_equal(game.track.size(), row.number(17)))
        game.track = {};
    return GameRow{number, row.number(18), std::move(game)};
}

std::optional<std::int64_t> numberOfGame(Connection& connection, const std::string& uuid) {
    return connection.number("SELECT number FROM games WHERE uuid = ?", uuid);
}

std::shared_ptr<const std::string> readLevel(Connection& connection, const std::string& gameId) {
    Rows row = connection.query("SELECT content, checksum FROM levels WHERE game_id = ?", gameId);
    return row.next() ? std::make_shared<const std::string>(verified(row.text(0), row.number(1))) : nullptr;
}

std::int64_t insertGame(Connection& connection, const PackedGame& game, std::optional<std::int64_t> number) {
    writeHeader(
        connection,
        "INSERT INTO games (number, writer, game, game_id, variant, outcome, score, time_ms, played_at, "
        "player, assisted, as_text, figures, level_name, has_level, steps_size, track_size, revision, "
        "imported, "
        "uuid) "
        "VALUES (?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        number, game, game.claim.uuid);
    if (!number)
        number = lastGameNumber(connection);
    stampGame(connection, *number);
    insertStream(connection, *number, stepsStream, game.steps);
    insertStream(connection, *number, trackStream, game.track);
    return *number;
}

void updateGame(Connection& connection, std::int64_t number, const PackedGame& game) {
    writeHeader(
        connection,
        "UPDATE games SET writer = nullif(?2, ''), game = ?3, game_id = ?4, variant = ?5, outcome = ?6, "
        "score = ?7, time_ms = ?8, played_at = ?9, player = ?10, assisted = ?11, as_text = ?12, "
        "figures = ?13, level_name = ?14, has_level = ?15, steps_size = ?16, track_size = ?17, "
        "revision = ?18, imported = ?19 WHERE number = ?1",
        number, game);
    stampGame(connection, number);
    updateStream(connection, number, stepsStream, game.steps);
    updateStream(connection, number, trackStream, game.track);
}

void addMissingContent(Connection& connection, std::int64_t number, const PackedGame& game) {
    for (const auto& [stream, text] : {std::pair{stepsStream, game.steps}, {trackStream, game.track}})
        for (const ChunkedText::Chunk* chunk = text.lastChunk(); chunk != nullptr;
             chunk = chunk->previous.get())
            if (!connection.number("SELECT 1 FROM chunks WHERE game = ? AND stream = ? AND part = ?", number,
                                   stream, chunk->index))
                insertChunk(connection, number, stream, *chunk);
    if (game.level)
        insertLevel(connection, game.header.id, *game.level);
}

void removeChunks(Connection& connection, std::int64_t number) {
    connection.execute("DELETE FROM chunks WHERE game = ?", number);
}

void removeGame(Connection& connection, std::int64_t number) {
    removeChunks(connection, number);
    connection.execute("DELETE FROM games WHERE number = ?", number);
}

void insertSteps(Connection& connection, std::int64_t number, const ChunkedText& steps) {
    insertStream(connection, number, stepsStream, steps);
}

void insertLevel(Connection& connection, const std::string& gameId, const std::string& content) {
    if (!connection.number("SELECT 1 FROM levels WHERE game_id = ?", gameId))
        connection.execute("INSERT INTO levels (game_id, checksum, content) VALUES (?, ?, ?)", gameId,
                           checksumOf(content), content);
}

std::int64_t stepsSizeOf(Connection& connection, std::int64_t number) {
    return connection
        .number("SELECT sum(length(text)) FROM chunks WHERE game = ? AND stream = ?", number, stepsStream)
        .value_or(0);
}

std::int64_t lastGameNumber(Connection& connection) {
    return connection.number("SELECT seq FROM sqlite_sequence WHERE name = 'games'").value_or(0);
}

void raiseLastGameNumber(Connection& connection, std::int64_t number) {
    if (connection.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'", number) == 0)
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", number);
}

std::vector<std::int64_t> orphanedGames(Connection& connection) {
    return numbersFrom(connection.query(
        "SELECT DISTINCT game FROM chunks WHERE game NOT IN (SELECT number FROM games) ORDER BY game"));
}

std::vector<std::int64_t> incompleteGames(Connection& connection) {
    return numbersFrom(connection.query(
        "SELECT number FROM games WHERE steps_size IS NULL "
        "OR (has_level AND game_id NOT IN (SELECT game_id FROM levels)) OR steps_size + track_size <> "
        "(SELECT total(length(CAST(text AS BLOB))) FROM chunks WHERE chunks.game = games.number) ORDER BY "
        "number"));
}

} // namespace parlor::store

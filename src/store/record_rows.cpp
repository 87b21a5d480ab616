#include "store/record_rows.h"

#include "core/say.h"
#include "store/checksums.h"
#include "store/game_rows.h"
#include "store/practice_rows.h"

namespace parlor::store {
namespace {

constexpr std::string_view selectTries =
    "SELECT day, game, game_id, open, outcome, assisted, score, time_ms, uuid, late FROM daily_tries";

DailyTry tryFrom(const Rows& row) {
    return {parseDay(row.text(0)).value_or(Day()),
            row.text(1),
            row.text(2),
            row.flag(3),
            outcomeNamed(row.text(4)).value_or(Outcome::Playing),
            row.flag(5),
            row.number(6),
            Milliseconds(row.number(7)),
            row.text(8),
            row.flag(9)};
}

/// The row that a claim may write to: its own, or the one it resumed if nobody has changed that since.
std::optional<std::int64_t> rowOf(Connection& connection, const std::string& game, const Claim& claim) {
    return connection.number(
        "SELECT number FROM games WHERE writer = ? UNION ALL "
        "SELECT number FROM games WHERE game = ? AND outcome = 'playing' AND revision = ?3 UNION ALL "
        "SELECT number FROM games WHERE uuid = ? AND outcome = 'abandoned' AND revision = ?3",
        claim.writer, game, claim.resumedRevision, claim.uuid);
}

} // namespace

Records readRecords(Connection& connection) {
    requireSoundResults(connection);
    Records records;
    // Scripts can leave thousands of unfinished games, so only the newest few of each game are loaded.
    constexpr int offeredGames = 5;
    for (Rows row = connection.query(
             "SELECT number FROM (SELECT number, game_id, played_at, row_number() OVER (PARTITION BY game "
             "ORDER BY played_at DESC, number DESC) AS place FROM games WHERE outcome = 'playing') WHERE "
             "place <= ? "
             "OR game_id IN (SELECT game_id FROM daily_tries WHERE open) ORDER BY played_at, number",
             offeredGames);
         row.next();)
        if (const std::optional<GameRow> stored = readGame(connection, row.number(0)))
            records.apply(stored->game);
    for (Rows row = connection.query("SELECT key, value FROM settings"); row.next();)
        records.settings[row.text(0)] = row.text(1);
    for (Rows row = connection.query("SELECT key, value FROM progress"); row.next();)
        records.progress[row.text(0)] = row.number(1);
    for (Rows row =
             connection.query("SELECT key, ranking, value, tie_break, name, game_id, earned_at, figures "
                              "FROM results ORDER BY earned_at, id");
         row.next();)
        records.entries.push_back({row.number(0), row.text(1), row.number(2), row.number(3), row.text(4),
                                   row.text(5), row.number(6), Figures(row.text(7))});
    for (Rows row = connection.query(std::string(selectTries)); row.next();)
        records.apply(tryFrom(row));
    for (Rows row = connection.query("SELECT game, game_id, content FROM notes"); row.next();)
        records.apply(Notes{row.text(0), row.text(1), row.text(2)});
    return records;
}

Documents readDocuments(Connection& connection, const Documents& known) {
    std::map<std::string, std::shared_ptr<const Document>> byRevision;
    for (const std::shared_ptr<const Document>& document : known)
        byRevision[document->revision] = document;
    Documents documents;
    for (Rows row = connection.query(
             "SELECT id, kind, revision, edited_at, deleted_at, key FROM documents ORDER BY id");
         row.next();) {
        if (const auto same = byRevision.find(row.text(2)); same != byRevision.end() &&
                                                            same->second->deletedAt == row.number(4) &&
                                                            same->second->key == row.text(5)) {
            documents.push_back(same->second);
            continue;
        }
        Rows content = connection.query(
            "SELECT saved, draft FROM documents WHERE id = ? AND checksum = checksum(saved || draft)",
            row.number(0));
        if (!content.next())
            throw StoreError(Fault::Damaged, say("its content is garbled"));
        documents.push_back(std::make_shared<const Document>(
            Document{row.text(1), row.text(2), content.text(0), content.text(1), row.number(3), row.number(4),
                     row.text(5)}));
    }
    return documents;
}

void ChangeWriter::write(const Change& change) {
    std::visit([this](const auto& kind) { put(kind); }, change);
}

bool ChangeWriter::add(const Document& document) {
    return connection_.execute("INSERT OR IGNORE INTO documents (key, kind, revision, edited_at, deleted_at, "
                               "checksum, saved, draft) "
                               "VALUES (?, ?, ?, ?, ?, checksum(?6 || ?7), ?6, ?7)",
                               document.key.empty() ? document.revision : document.key, document.kind,
                               document.revision, document.editedAt, document.deletedAt, document.saved,
                               document.draft) > 0;
}

void ChangeWriter::note(Rows keys, bool deleted) {
    while (keys.next())
        deletions_[keys.text(0)] = deleted;
}

void ChangeWriter::put(const SetSetting& change) {
    connection_.execute(
        "INSERT INTO settings (key, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2", change.key,
        change.value);
}

void ChangeWriter::put(const RaiseProgress& change) {
    connection_.execute(
        "INSERT INTO progress (key, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = max(value, ?2)",
        change.key, change.value);
}

void ChangeWriter::put(const PutEntry& change) {
    const Entry& entry = change.entry;
    connection_.execute(
        "INSERT INTO results (key, ranking, value, tie_break, name, game_id, earned_at, figures) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name",
        entry.key, entry.ranking, entry.value, entry.tieBreak, entry.name, entry.gameId, entry.earnedAt,
        entry.figures.text());
    stampResult(connection_, entry.key);
}

void ChangeWriter::put(const RemoveEntry& change) {
    note(connection_.query("DELETE FROM results WHERE key = ? RETURNING key", change.key), true);
}

void ChangeWriter::put(const ClearRanking& change) {
    note(connection_.query("DELETE FROM results WHERE ranking = ? RETURNING key", change.ranking), true);
}

void ChangeWriter::put(const DailyTry& change) {
    if (Rows row = connection_.query(std::string(selectTries) + " WHERE day = ? AND game = ?",
                                     dayText(change.day), change.game);
        row.next() && !tryFrom(row).canBecome(change))
        return;
    connection_.execute("INSERT OR REPLACE INTO daily_tries (day, game, game_id, open, outcome, assisted, "
                        "score, time_ms, uuid, late) "
                        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        dayText(change.day), change.game, change.gameId, change.open,
                        std::string(keyOf(change.outcome)), change.assisted, change.score,
                        change.time.count(), change.uuid, change.late);
}

void ChangeWriter::put(const NoteTry& change) {
    connection_.execute("INSERT OR IGNORE INTO tries (deal, uuid, made_at) VALUES (?, ?, ?)", change.deal,
                        change.uuid, wallClockNow());
}

void ChangeWriter::put(const Notes& change) {
    connection_.execute("INSERT OR REPLACE INTO notes (game, game_id, content) VALUES (?, ?, ?)", change.game,
                        change.gameId, change.content);
}

void ChangeWriter::put(const PackedGame& change) {
    if (const std::optional<std::int64_t> number = rowOf(connection_, change.header.game, change.claim)) {
        updateGame(connection_, *number, change);
        return;
    }
    PackedGame fresh = change;
    if (fresh.claim.uuid.empty())
        fresh.claim.uuid = freshUuid();
    else if (numberOfGame(connection_, fresh.claim.uuid))
        fresh.claim.uuid = tryUuidOf(fresh.claim) + branchMark + freshUuid();
    insertGame(connection_, fresh);
}

void ChangeWriter::put(const DiscardGame& change) {
    const std::optional<std::int64_t> number = rowOf(connection_, change.game, change.claim);
    if (!number ||
        !connection_.number("SELECT outcome = 'playing' FROM games WHERE number = ?", number).value_or(0))
        return;
    note(connection_.query("SELECT uuid FROM games WHERE number = ?", number), true);
    removeGame(connection_, *number);
}

void ChangeWriter::put(const AbandonGame& change) {
    if (const std::optional<std::int64_t> number = rowOf(connection_, change.game, change.claim);
        connection_.execute(
            "UPDATE games SET outcome = 'abandoned', played_at = ? WHERE number = ? AND outcome = 'playing'",
            change.at, number) > 0)
        stampGame(connection_, *number);
}

void ChangeWriter::put(const DeleteGame& change) {
    // The time is later than any other deletion's, so that undo reverses deletions in order.
    const std::int64_t latest =
        connection_.number("SELECT max(deleted_at) FROM games WHERE deleted_at <> 0").value_or(0);
    note(connection_.query(
             "UPDATE games SET deleted_at = ? WHERE number = ? AND outcome <> 'playing' RETURNING uuid",
             std::max(wallClockNow(), latest + 1), change.number),
         true);
}

void ChangeWriter::put(const UndeleteGame& change) {
    note(connection_.query("UPDATE games SET deleted_at = 0 WHERE number = ? RETURNING uuid", change.number),
         false);
}

void ChangeWriter::put(const PutDocument& change) {
    const Document& document = *change.document;
    if (document.latest().empty()) {
        note(connection_.query("DELETE FROM documents WHERE revision = ? RETURNING key", change.basedOn),
             true);
        return;
    }
    note(
        connection_.query("SELECT key FROM documents WHERE revision = ? AND deleted_at <> 0", change.basedOn),
        false);
    if (connection_.execute("UPDATE documents SET revision = ?, edited_at = ?, deleted_at = 0, "
                            "checksum = checksum(?3 || ?4), saved = ?3, draft = ?4 WHERE revision = ?5",
                            document.revision, document.editedAt, document.saved, document.draft,
                            change.basedOn) == 0 &&
        add(document) && !change.basedOn.empty())
        keptBothVersions_ = true;
}

void ChangeWriter::put(const SetDocumentDeleted& change) {
    note(connection_.query("UPDATE documents SET deleted_at = ? WHERE revision = ? RETURNING key",
                           change.deletedAt, change.revision),
         change.deletedAt != 0);
}

void ChangeWriter::put(const Practice& change) {
    writePractice(connection_, change);
}

void ChangeWriter::put(const EmptyTrash& change) {
    const std::string expired = " WHERE deleted_at <> 0 AND deleted_at < ?";
    connection_.execute("DELETE FROM chunks WHERE game IN (SELECT number FROM games" + expired + ')',
                        change.before);
    note(connection_.query("DELETE FROM games" + expired + " RETURNING uuid", change.before), true);
    note(connection_.query("DELETE FROM documents" + expired + " RETURNING key", change.before), true);
}

} // namespace parlor::store

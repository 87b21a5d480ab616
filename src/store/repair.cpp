#include "store/repair.h"

#include "core/say.h"
#include "store/checksums.h"
#include "store/game_rows.h"
#include "store/merge.h"
#include "store/practice_rows.h"
#include "store/schema.h"

#include <algorithm>
#include <utility>

namespace parlor::store {
namespace {

/// Fills the gaps in a salvaged store from an earlier copy of it.
class Refill {
public:
    Refill(Connection& store, Deletions deletions)
        : store_(store), writer_(store), deletions_(std::move(deletions)) {}

    /// True if it had anything to add.
    bool takeFrom(Connection& earlier) {
        const auto changeCount = [this] { return store_.number("SELECT total_changes()"); };
        const auto before = changeCount();
        Records records = readRecords(earlier);
        std::erase_if(records.entries,
                      [this](const Entry& entry) { return deletedAt(std::to_string(entry.key), 0) != 0; });
        addMissingRecords(records, writer_);
        for (const std::shared_ptr<const Document>& stored : readDocuments(earlier)) {
            Document document = *stored;
            document.deletedAt = deletedAt(document.key, document.deletedAt);
            writer_.add(document);
        }
        mergePractice(earlier, store_);
        takeGames(earlier);
        const bool added = changeCount() != before;
        raiseLastGameNumber(store_, lastGameNumber(earlier));
        return added;
    }

    /// Whether a game came back in an earlier state than the damaged store had it in.
    bool setGamesBack() const { return setGamesBack_; }

private:
    /// The `deleted_at` of an item from a backup, corrected by the deletion log. 0 if it is not deleted.
    std::int64_t deletedAt(const std::string& key, std::int64_t inBackup) const {
        const auto logged = deletions_.find(key);
        if (logged == deletions_.end() || logged->second == (inBackup != 0))
            return inBackup;
        return logged->second ? wallClockNow() : 0;
    }

    void takeGames(Connection& earlier) {
        const std::vector<std::int64_t> incomplete = incompleteGames(store_);
        for (Rows row = earlier.query("SELECT number, uuid, deleted_at FROM games ORDER BY number");
             row.next();) {
            const std::optional<std::int64_t> known = numberOfGame(store_, row.text(1));
            if (!known)
                takeGame(earlier, row.number(0), deletedAt(row.text(1), row.number(2)));
            else if (std::ranges::binary_search(incomplete, *known))
                takeChunks(earlier, row.number(0), *known);
        }
    }

    void takeGame(Connection& earlier, std::int64_t number, std::int64_t deleted) {
        const bool numberIsFree = !store_.number("SELECT 1 FROM games WHERE number = ?", number);
        const std::int64_t movesLeft = numberIsFree ? stepsSizeOf(store_, number) : 0;
        if (numberIsFree)
            removeChunks(store_, number);
        std::optional<GameRow> row = readGame(earlier, number);
        if (!row || (deleted != 0 && row->game.header.summary.outcome == Outcome::Playing))
            return;
        if (store_.number("SELECT 1 FROM games WHERE writer = ?", row->game.claim.writer))
            row->game.claim.writer.clear();
        setGamesBack_ =
            setGamesBack_ || (deleted == 0 && std::cmp_greater(movesLeft, row->game.steps.size()));
        number = insertGame(store_, row->game, numberIsFree ? std::optional(number) : std::nullopt);
        if (deleted != 0)
            store_.execute("UPDATE games SET deleted_at = ? WHERE number = ?", deleted, number);
    }

    /// A game only grows, so its earlier chunks are still right.
    void takeChunks(Connection& earlier, std::int64_t from, std::int64_t to) {
        const std::optional<GameRow> row = readGame(earlier, from);
        if (row)
            addMissingContent(store_, to, row->game);
    }

    Connection& store_;
    ChangeWriter writer_;
    Deletions deletions_;
    bool setGamesBack_ = false;
};

std::optional<Snapshot> openBackup(const std::filesystem::path& file) {
    try {
        return openSnapshot(file);
    } catch (const StoreError& error) {
        // On a full disk the repair must wait, and not go ahead without the backup.
        if (error.fault() == Fault::Unwritable)
            throw;
        return std::nullopt;
    }
}

Connection storeOf(const Changes& changes) {
    Connection connection = emptyStore();
    ChangeWriter writer(connection);
    for (const Change& change : changes)
        writer.write(change);
    return connection;
}

} // namespace

Repaired rebuild(const std::filesystem::path& damaged, const AutomaticBackups& backups,
                 const Changes& remembered) {
    std::optional<Snapshot> salvaged = salvageSnapshot(damaged);
    RepairReport report{.readable = salvaged.has_value()};
    std::set<Part> incomplete =
        salvaged ? salvaged->incomplete
                 : std::set{Part::Games, Part::Levels, Part::Results, Part::DailyTries, Part::Settings};
    Connection store = salvaged ? std::move(salvaged->connection) : emptyStore();

    store.run("BEGIN");
    Refill refill(store, backups.deletions());
    Connection memory = storeOf(remembered);
    refill.takeFrom(memory);
    for (const AutomaticBackups::Backup& backup : backups.list()) {
        std::optional<Snapshot> earlier = openBackup(backup.file);
        if (earlier && (refill.takeFrom(earlier->connection) || !incomplete.empty()))
            report.backupMadeAt = backup.madeAt;
        // An undamaged backup holds all that the older ones do, except for what was deleted.
        if (earlier && !earlier->damaged)
            break;
    }
    if (refill.setGamesBack())
        incomplete.insert(Part::Games);
    const int garbled = putBackGarbledRows(store);
    report.losses = dropFragments(store);
    report.losses.garbled = garbled;
    report.losses.incomplete = incomplete;
    store.run("COMMIT");

    report.games = store.number("SELECT count(*) FROM games WHERE deleted_at = 0").value_or(0);
    report.levels = store.number("SELECT count(*) FROM documents WHERE deleted_at = 0").value_or(0);
    report.results = store.number("SELECT count(*) FROM results").value_or(0);
    return {std::move(store), report};
}

Losses dropFragments(Connection& connection) {
    Losses losses{.games = orphanedGames(connection)};
    for (const std::int64_t number : losses.games) {
        removeChunks(connection, number);
        raiseLastGameNumber(connection, number);
    }
    for (const std::int64_t number : incompleteGames(connection)) {
        const GameRow row = readGame(connection, number).value();
        updateGame(connection, number, row.game);
        losses.gamesWithoutMoves += !row.game.whole && row.deletedAt == 0 ? 1 : 0;
    }
    return losses;
}

std::string repairText(const RepairReport& report) {
    std::string text = say("Saved: {}.", holdingsText(report.games, report.levels, report.results));
    if (report.backupMadeAt)
        text += ' ' + say("The automatic backup of {} filled the gaps.", dateText(*report.backupMadeAt));
    text += ' ' + lossesText(report.losses, report.backupMadeAt.has_value());
    return report.losses.none() ? text : text + ' ' + say("Restoring a backup may bring more back.");
}

} // namespace parlor::store

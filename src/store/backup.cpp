#include "store/backup.h"

#include "core/output_file.h"
#include "core/say.h"
#include "core/system/files.h"
#include "store/game_check.h"
#include "store/merge.h"
#include "store/practice_rows.h"
#include "store/snapshot.h"
#include "store/store_file.h"

#include <limits>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

/// Applies the changes that the store could not save, as on a full disk, and empties the copy's trash.
void finishCopy(Connection& copy, const Changes& unwritten) {
    Transaction transaction(copy, Transaction::Access::Write);
    ChangeWriter writer(copy);
    for (const Change& change : unwritten)
        writer.write(change);
    writer.write(EmptyTrash{std::numeric_limits<std::int64_t>::max()});
    transaction.commit();
}

/// Whether restoring the older backup on top of the newer would add anything.
bool addsTo(Connection& older, Connection& newer) {
    for (Rows row = older.query("SELECT number FROM games WHERE deleted_at = 0"); row.next();)
        if (const std::optional<GameRow> stored = readGame(older, row.number(0));
            stored && !holdsGame(newer, stored->game))
            return true;
    const Transaction takenBack(newer, Transaction::Access::Write);
    const std::optional<std::int64_t> before = newer.number("SELECT total_changes()");
    ChangeWriter writer(newer);
    addMissingRecords(readRecords(older), writer);
    mergeDocuments(readDocuments(older), writer);
    mergePractice(older, newer);
    return newer.number("SELECT total_changes()") != before;
}

bool isWorthKeeping(const fs::path& earlier, Connection& newer) {
    try {
        Snapshot older = openSnapshot(earlier);
        return addsTo(older.connection, newer);
    } catch (const StoreError& error) {
        return !error.needsSalvage(); // A file that is no backup is overwritten, as the user asked.
    }
}

fs::path keepBeside(const fs::path& earlier) {
    fs::path kept =
        firstFreeName(fs::path(earlier).replace_extension() += "-earlier", earlier.extension().string());
    linkOrCopy(earlier, kept);
    return kept;
}

BackupResult writeBackup(Store& store, const std::string& path, std::span<const GameKind> kinds,
                         const Budget& budget) {
    BackupResult result;
    const OutputFile output(path);
    const bool saved = store.flush();
    store.file().copyTo(output.draft());
    {
        Connection copy = Connection::toDraft(output.draft());
        finishCopy(copy, saved ? Changes() : store.unwritten());
        const bool finished = checkGames(copy, kinds, budget, [&](const std::vector<CheckedGame>& games) {
            for (const auto& [row, flaw] : games)
                if (flaw)
                    result.damagedGames.push_back(
                        say("{} is damaged, so a restore will skip it. {}", gameName(row, kinds), *flaw));
        });
        if (!finished)
            throw InputError({path}, say("The backup was stopped, and nothing was written."));
        if (output.replacesFile() && isWorthKeeping(output.target(), copy))
            result.earlierKeptAs = keepBeside(output.target()).string();
    }
    // SQLite would apply a leftover log or journal of the old file to the new one.
    for (const std::string ending : {"-wal", "-journal"}) {
        const std::string log = output.target().string() + ending;
        if (result.earlierKeptAs && fs::exists(log))
            fs::rename(log, *result.earlierKeptAs + ending);
        else if (output.replacesFile())
            fs::remove(log);
    }
    output.commit();
    return result;
}

} // namespace

BackupResult backUp(Store& store, const std::string& path, std::span<const GameKind> kinds,
                    const Budget& budget) {
    refuseStoreAsOutput(path, store.directory());
    try {
        return writeBackup(store, path, kinds, budget);
    } catch (const StoreError& error) {
        throw InputError({path}, say("Cannot write the backup: {}.", error.what()));
    } catch (const std::system_error& error) {
        throw InputError({path}, say("Cannot write the backup: {}.", error.code().message()));
    }
}

std::string earlierKeptText(const std::string& keptAs) {
    return say("The backup that was there holds what the new one lacks, so it is kept as {}.", keptAs);
}

} // namespace parlor::store

#include "store/restore.h"

#include "core/say.h"
#include "core/system/files.h"
#include "store/checksums.h"
#include "store/game_check.h"
#include "store/merge.h"
#include "store/practice_rows.h"
#include "store/snapshot.h"
#include "store/store_file.h"

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

Snapshot openForRestore(const fs::path& file, const std::string& name) {
    try {
        if (!fs::is_regular_file(file))
            throw InputError({name}, say("There is no such file."));
        return openSnapshot(behindLinks(file));
    } catch (const StoreError& error) {
        throw InputError({name},
                         error.fault() == Fault::Newer
                             ? say("This backup needs a newer Parlor: {}.", error.what())
                             : say("Nothing of a Parlor backup can be read in this file: {}.", error.what()));
    } catch (const std::system_error& error) {
        throw InputError({name}, say("Cannot read the file: {}.", error.code().message()));
    }
}

void mergeBatch(StoreFile& file, const std::vector<CheckedGame>& games, std::span<const GameKind> kinds,
                RestoreResult& result) {
    int added = 0;
    file.write([&](ChangeWriter& writer) {
        // In KB. A batch touches most index pages, and a large cache lets each be written only once.
        writer.connection().run("PRAGMA cache_size = -64000");
        added = 0;
        for (const auto& [row, flaw] : games)
            added += !flaw && mergeGame(row.game, row.number, writer, kinds) ? 1 : 0;
    });
    result.gamesAdded += added;
    for (const auto& [row, flaw] : games)
        if (flaw)
            result.skippedGames.push_back(
                say("{} is damaged, and was not restored. {}", gameName(row, kinds), *flaw));
}

RestoreResult merge(StoreFile& file, Snapshot& backup, std::span<const GameKind> kinds,
                    const Budget& budget) {
    RestoreResult result;
    const int garbled = putBackGarbledRows(backup.connection);
    const Records records = readRecords(backup.connection);
    const Documents documents = readDocuments(backup.connection);
    file.write([&](ChangeWriter& writer) {
        result.resultsAdded = addMissingRecords(records, writer);
        result.levelsAdded = mergeDocuments(documents, writer);
        mergePractice(backup.connection, writer.connection());
    });
    result.stopped =
        !checkGames(backup.connection, kinds, budget,
                    [&](const std::vector<CheckedGame>& games) { mergeBatch(file, games, kinds, result); });
    for (const std::int64_t number : orphanedGames(backup.connection))
        result.skippedGames.push_back(
            say("Game {} is damaged, and was not restored. Only its moves are left.", number));
    if (!backup.incomplete.empty() || garbled > 0)
        result.damage = say("The file is damaged. {}",
                            lossesText({.garbled = garbled, .incomplete = backup.incomplete}, false));
    else if (backup.damaged && result.skippedGames.empty())
        result.damage = say("The file is damaged, but all that it holds could be read.");
    return result;
}

} // namespace

RestoreResult restore(Store& store, const fs::path& file, const std::string& name,
                      std::span<const GameKind> kinds, const Budget& budget) {
    store.flush();
    const fs::path own = DataFolder(store.directory()).store();
    if (std::error_code error; fs::equivalent(file, own, error))
        return {};
    Snapshot backup = openForRestore(file, name);
    RestoreResult result;
    try {
        result = merge(store.file(), backup, kinds, budget);
    } catch (const StoreError& error) {
        store.refresh();
        throw InputError({own.string()}, say("Cannot restore into this file: {}.", error.what()));
    }
    store.refresh();
    store.flush();
    return result;
}

std::string restoredText(const RestoreResult& result) {
    const std::string added = holdingsText(result.gamesAdded, result.levelsAdded, result.resultsAdded);
    std::string text =
        result.stopped
            ? say("The restore was stopped after it had added {}. Restore again for the rest.", added)
            : say("The backup is restored, which added {}.", added);
    if (const std::int64_t skipped = std::ssize(result.skippedGames); skipped > 0)
        text += ' ' + sayCount("{1} damaged game was skipped.", "{1} damaged games were skipped.", skipped,
                               groupedNumber(skipped));
    return text;
}

} // namespace parlor::store

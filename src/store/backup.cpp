#include "store/backup.h"

#include "core/error.h"
#include "core/say.h"
#include "core/system/files.h"
#include "store/game_rows.h"
#include "store/schema.h"
#include "store/sql.h"

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Database> openBackup(const std::string& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error))
        throw InputError({path}, say("There is no such file."));
    std::unique_ptr<Database> backup = Database::openWithoutLocks(path);
    if (guarded([&] { return schemaVersion(backup->connection()); }) == 0)
        throw DatabaseError(Fault::Damaged, say("it is empty"));
    backup->checkIntegrity();
    return backup;
}

template <class Take>
void forEachGame(Database& database, Take take) {
    guarded([&] {
        if (schemaVersion(database.connection()) < firstVersionWithGames)
            return;
        for (SQLite::Statement row(database.connection(),
                                   selectWholeGames(database.connection()) + "ORDER BY number");
             row.executeStep();)
            take(gameFrom(row));
    });
}

bool leadsTo(const Record& earlier, const Record& later) {
    return earlier.steps.size() <= later.steps.size() &&
           std::ranges::equal(earlier.steps, std::span(later.steps).first(earlier.steps.size()));
}

/// The same game may have gone on differently on two machines. Then both lines are kept, the backup's under
/// a UUID that its steps determine, so that a second restore finds it.
bool addIfNew(SQLite::Database& connection, StoredGame game) {
    for (const std::string& uuid :
         {game.claim.uuid, derivedUuid(game.claim.uuid + stepsText(game.record.steps))}) {
        SQLite::Statement row(connection, selectWholeGames(connection) + "WHERE uuid = ?");
        row.bind(1, uuid);
        if (!row.executeStep()) {
            game.claim = {.writer = freshUuid(), .uuid = uuid};
            insertGame(connection, game);
            return true;
        }
        const StoredGame known = gameFrom(row);
        row.reset();
        if (leadsTo(game.record, known.record))
            return false;
        if (known.record.summary.outcome == Outcome::Playing && leadsTo(known.record, game.record)) {
            game.claim = {freshUuid(), uuid, known.claim.revision};
            saveGame(connection, game);
            return true;
        }
    }
    return false;
}

/// Under keys that their content determines, so that a second restore finds them.
void keepOtherVersions(const Store& store, Records& records) {
    for (const auto& [key, value] : std::map(records.settings.begin(), records.settings.end()))
        if (const std::string own = store.setting(key).value_or("");
            key.starts_with(workPrefix) && !value.empty() && !own.empty() && own != value)
            records.settings[key + '-' + derivedUuid(value)] = value;
}

} // namespace

void backUp(Store& store, const std::string& path) {
    std::error_code error;
    store.flush();
    if (fs::equivalent(path, store.file(), error))
        throw InputError({path}, say("That is the store itself. Choose another name for the backup."));
    const std::string draft = draftNameFor(path);
    try {
        guarded([&] {
            const bool stored = fs::exists(store.file(), error);
            if (stored)
                execute(Database::openToRead(store.file())->connection(), "VACUUM INTO ?", draft);
            SQLite::Database copy(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            Transaction transaction(copy, "BEGIN IMMEDIATE");
            migrate(copy);
            transaction.commit();
        });
        moveIntoPlace(draft, path);
    } catch (const std::runtime_error& fault) {
        fs::remove(draft, error);
        throw InputError({path}, say("Cannot write the backup: {}.", fault.what()));
    }
}

int restore(Store& store, const std::string& path, std::span<const GameKind> kinds) {
    std::unique_ptr<Database> backup;
    Records records;
    try {
        backup = openBackup(path);
        records = backup->read();
        forEachGame(*backup, [&](const StoredGame& game) {
            if (const std::optional<std::string> flaw = flawOf(game.record, kinds))
                throw InputError({path},
                                 say("A game in this backup is damaged, so nothing was restored. {}", *flaw));
        });
    } catch (const DatabaseError& error) {
        throw InputError({path}, error.fault() == Fault::Newer
                                     ? say("This backup needs a newer Parlor: {}.", error.what())
                                     : say("This is not a sound Parlor backup: {}.", error.what()));
    }

    keepOtherVersions(store, records);
    // What the player has chosen here stays as it is.
    std::erase_if(records.settings,
                  [&](const auto& setting) { return !store.setting(setting.first).value_or("").empty(); });
    records.unfinished.clear();
    store.flush();
    int added = 0;
    try {
        Database own(store.file());
        own.write(records.asChanges(), [&] {
            forEachGame(*backup, [&](StoredGame game) {
                added += addIfNew(own.connection(), std::move(game)) ? 1 : 0;
            });
        });
    } catch (const DatabaseError& error) {
        throw InputError({store.file().string()}, say("Cannot restore into this file: {}.", error.what()));
    }
    store.refresh();
    store.flush();
    return added;
}

std::string restoredText(int gamesAdded) {
    return sayCount("The backup is restored, which added {} game.",
                    "The backup is restored, which added {} games.", gamesAdded);
}

} // namespace parlor::store

#include "store/store_file.h"

#include "core/say.h"
#include "core/system/files.h"
#include "store/migration.h"
#include "store/repair.h"
#include "store/schema.h"

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

void translatingSystemErrors(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::system_error& error) {
        throw StoreError(Fault::Unwritable, error.code().message());
    }
}

class StoreLock {
public:
    StoreLock(const DataFolder& folder, FileLock::Mode mode, Milliseconds patience) : lock_(folder.lock()) {
        translatingSystemErrors([&] {
            if (!lock_.acquire(mode, patience))
                throw StoreError(Fault::Busy, say("another program is using it"));
        });
    }

    void publish() const {
        translatingSystemErrors([this] { lock_.publish(); });
    }

private:
    FileLock lock_;
};

fs::path beside(fs::path file, const char* ending) {
    return file += ending;
}

/// Makes SQLite's side files writable if the store is, since they keep the permissions they were made with.
void unlockCompanions(const fs::path& file) {
    std::error_code absent;
    if ((fs::status(file).permissions() & fs::perms::owner_write) != fs::perms::none)
        for (const char* ending : {"-wal", "-shm", "-journal"})
            fs::permissions(beside(file, ending), fs::perms::owner_write, fs::perm_options::add, absent);
}

/// Version 3 left the folder readable by other users. Make it private, unless it also holds unrelated files.
void makePrivateIfOwn(const DataFolder& folder) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.path(), error))
        if (!entry.path().filename().string().starts_with("parlor") && !folder.owns(entry))
            return;
    fs::permissions(folder.path(), fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    error);
}

/// Copies a database to `draft`, and then renames that to `name` atomically.
void putInPlace(Connection& connection, const fs::path& draft, const std::function<void()>& beforeMove,
                const fs::path& name) {
    fs::remove(draft);
    makePrivateFile(draft);
    try {
        connection.copyTo(draft);
        beforeMove();
        moveIntoPlace(draft, name);
    } catch (...) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
}

} // namespace

StoreFile::StoreFile(const DataFolder& folder, Listener listener)
    : folder_(folder), backups_(folder), listener_(std::move(listener)) {}

void StoreFile::read(const std::function<void(Connection&)>& work, Milliseconds patience) {
    try {
        use(
            [&] {
                const StoreLock lock(folder_, FileLock::Mode::Shared, patience);
                Connection connection = openCurrent(patience);
                const Transaction snapshot(connection, Transaction::Access::Read);
                work(connection);
            },
            patience);
    } catch (const StoreError& error) {
        readStandIn(work, error);
    }
}

void StoreFile::write(const std::function<void(ChangeWriter&)>& work, Milliseconds patience) {
    use(
        [&] {
            const StoreLock lock(folder_, FileLock::Mode::Exclusive, patience);
            Connection connection = openCurrent(patience);
            // Fails, and does no harm, while an older Parlor still has its write-ahead log open.
            connection.database().tryExec("PRAGMA journal_mode = DELETE");
            connection.run("PRAGMA synchronous = FULL");
            Transaction transaction(connection, Transaction::Access::Write);
            ChangeWriter writer(connection);
            work(writer);
            // Log deletions first. If the commit then fails, a repair trusts the store over the log.
            translatingSystemErrors([&] { backups_.log(writer.deletions()); });
            transaction.commit();
            lock.publish();
            changedSinceBackup_ = true;
        },
        patience);
}

void StoreFile::copyTo(const fs::path& copy) {
    const auto makeCopy = [&](Connection& connection) {
        translatingSystemErrors([&] { fs::resize_file(copy, 0); });
        connection.copyTo(copy);
    };
    try {
        use(
            [&] {
                read(makeCopy);
                // The copy is checked, and not the store, so that nobody waits for the check.
                Connection made = Connection::toDraft(copy);
                checkSoundness(made, Depth::Thorough);
            },
            usualPatience);
    } catch (const StoreError& error) {
        readStandIn(makeCopy, error);
    }
}

bool StoreFile::needsBackup(AutomaticBackups::Occasion occasion) const {
    return changedSinceBackup_ && storageCanBeDamaged() && backups_.due(occasion);
}

void StoreFile::backUpAutomatically() {
    backups_.add([this](const fs::path& copy) {
        changedSinceBackup_ = false;
        copyTo(copy);
        if (const std::vector<AutomaticBackups::Backup> earlier = backups_.list(); !earlier.empty())
            keepIfAhead(earlier.front(), copy);
    });
    const StoreLock lock(folder_, FileLock::Mode::Exclusive, usualPatience);
    backups_.shortenLog();
}

/// Saves a backup from rotation if it has data that the store lacks, as after an older copy was put back.
void StoreFile::keepIfAhead(const AutomaticBackups::Backup& backup, const fs::path& copy) const {
    const Deletions deletions = backups_.deletions();
    Connection current = Connection::toDraft(copy);
    const auto hasMore = [&](const char* table, const char* key, const char* time) {
        Connection earlier = Connection::readOnly(backup.file);
        const std::string lookUp = fmt::format("SELECT 1 FROM {} WHERE {} = ? AND {} >= ?", table, key, time);
        for (Rows row = earlier.query(fmt::format("SELECT {}, {} FROM {}", key, time, table)); row.next();)
            if (!deletions.contains(row.text(0)) && !current.number(lookUp, row.text(0), row.number(1)))
                return true;
        return false;
    };
    try {
        if (!hasMore("games", "uuid", "time_ms") && !hasMore("documents", "key", "edited_at") &&
            !hasMore("results", "key", "earned_at"))
            return;
    } catch (const StoreError&) {
        return; // A damaged backup stays in the rotation, where a repair reads what it can.
    }
    const fs::path kept = folder_.nextKeptBackup();
    linkOrCopy(backup.file, kept);
    listener_.tell([kept, madeAt = backup.madeAt] {
        return say(
            "The store lacks something that it had on {}, as when an older copy is put in its place. To "
            "get that back, restore {}.",
            dateText(madeAt), kept.string());
    });
}

void StoreFile::use(const std::function<void()>& visit, Milliseconds patience) {
    // Each kind of fault is handled once. There can be several, since damage may show only after a migration.
    for (std::set<Fault> met;;) {
        try {
            visit();
            seen_ = true;
            return;
        } catch (const StoreError& error) {
            if (error.fault() == Fault::Busy || error.fault() == Fault::Newer ||
                !met.insert(error.fault()).second)
                throw;
            makeReady(error.fault(), patience);
        }
    }
}

Connection StoreFile::openCurrent(Milliseconds patience) const {
    if (std::error_code error; fs::exists(folder_.store(), error)) {
        Connection connection = Connection::toStore(folder_.store(), patience);
        if (schemaVersion(connection) == newestVersion)
            return connection;
    }
    throw StoreError(Fault::Outdated, say("it could not be brought up to date"));
}

void StoreFile::makeReady(Fault met, Milliseconds patience) {
    const std::scoped_lock guard(mutex_);
    if (lastFailure_ && monotonicNow() < nextAttempt_)
        throw StoreError(*lastFailure_);
    const Instant started = monotonicNow();
    try {
        translatingSystemErrors([&] {
            makePrivateFolder(folder_.path());
            const StoreLock lock(folder_, FileLock::Mode::Exclusive, patience);
            if (!fs::exists(folder_.store()))
                create();
            try {
                examine(met, patience);
            } catch (const StoreError& error) {
                if (!error.needsSalvage())
                    throw;
                repair(error);
            }
            lock.publish();
        });
        lastFailure_.reset();
        standIn_.reset();
    } catch (const StoreError& error) {
        const Instant spent = monotonicNow() - started;
        if (error.fault() == Fault::Unwritable && spent > std::chrono::milliseconds(500)) {
            lastFailure_ = error;
            nextAttempt_ = monotonicNow() + 10 * spent;
        }
        throw;
    }
}

void StoreFile::create() {
    // The user may have removed the store on purpose, so its backups are mentioned but not restored.
    const std::vector<AutomaticBackups::Backup> earlier = backups_.list();
    const fs::path newest =
        earlier.empty() ? fs::path() : backups_.retire() / earlier.front().file.filename();
    makePrivateFile(folder_.store());
    if (seen_) {
        // The store vanished while Parlor was running. Write back what is still in memory, such as a level.
        Connection connection = Connection::toStore(folder_.store(), usualPatience);
        Transaction transaction(connection, Transaction::Access::Write);
        createSchema(connection, newestVersion);
        ChangeWriter writer(connection);
        for (const Change& change : listener_.remembered())
            writer.write(change);
        transaction.commit();
    } else if (newest.empty()) {
        return;
    }
    listener_.tell([file = folder_.store(), newest, madeAt = earlier.empty() ? 0 : earlier.front().madeAt] {
        const std::string text = say("{} is gone, so Parlor has started a new store.", file.string());
        return newest.empty() ? text
                              : text + ' ' +
                                    say("To get back your games up to {}, restore {}.", dateText(madeAt),
                                        newest.string());
    });
}

void StoreFile::examine(Fault met, Milliseconds patience) {
    unlockCompanions(behindLinks(folder_.store()));
    Connection connection = Connection::toStore(folder_.store(), patience);
    const int version = schemaVersion(connection);
    if (version == 0 && backups_.list().empty()) {
        Transaction transaction(connection, Transaction::Access::Write);
        createSchema(connection, newestVersion);
        transaction.commit();
    } else if (version != newestVersion) {
        checkSoundness(connection, Depth::Quick);
        migrate(connection);
    } else if (met == Fault::Damaged) {
        // Another program may have repaired it by now.
        checkSoundness(connection, Depth::Thorough);
    }
}

void StoreFile::migrate(Connection& connection) {
    // Test for write access first, so that a read-only file is not copied at each start.
    connection.run("BEGIN IMMEDIATE; ROLLBACK");
    connection.database().tryExec("PRAGMA journal_mode = DELETE");
    const fs::path copy = folder_.copyBeforeVersion(newestVersion);
    putInPlace(
        connection, beside(copy, "-draft"), [] {}, copy);

    Transaction transaction(connection, Transaction::Access::Write);
    std::set<Part> incomplete = migrateInPlace(connection);
    Losses losses = dropFragments(connection);
    losses.incomplete = std::move(incomplete);
    transaction.commit();
    changedSinceBackup_ = true;
    if (!losses.none())
        listener_.tell([losses, copy] {
            return say(
                "Part of your saved games was damaged. {} Everything else is saved, and the old file is "
                "kept as {}.",
                lossesText(losses, false), copy.string());
        });
    makePrivateIfOwn(folder_);
    connection.database().tryExec("VACUUM"); // Gives back the old tables' room, if the disk allows.
}

void StoreFile::repair(const StoreError& damage) {
    const fs::path file = behindLinks(folder_.store());
    Repaired repaired = rebuild(file, backups_, listener_.remembered());
    const fs::path aside = folder_.nextDamagedStore();
    // The old file is linked aside and replaced atomically, so a crash leaves either the old file or the new.
    putInPlace(
        repaired.connection, beside(file, "-draft"),
        [&] {
            linkOrCopy(file, aside);
            // SQLite would apply the old log and journal to the new file, so they move with the old one.
            for (const char* ending : {"-wal", "-journal"})
                if (fs::exists(beside(file, ending)))
                    linkOrCopy(beside(file, ending), beside(aside, ending));
            for (const char* ending : {"-wal", "-journal", "-shm"})
                fs::remove(beside(file, ending));
        },
        file);
    changedSinceBackup_ = true;
    makePrivateIfOwn(folder_);
    listener_.tell([report = repaired.report, foreign = damage.fault() == Fault::Foreign, file, aside] {
        if (!report.readable && !report.backupMadeAt)
            return foreign ? say("{} was another program's database. It is kept as {}, and Parlor has "
                                 "started a new "
                                 "store.",
                                 file.string(), aside.string())
                           : say("Parlor's store was damaged, and nothing in it could be read. The file is "
                                 "kept as "
                                 "{}, and Parlor has started a new one.",
                                 aside.string());
        if (foreign)
            return say(
                "{} was another program's database. It is kept as {}, and Parlor has made its store anew. {}",
                file.string(), aside.string(), repairText(report));
        return say("Parlor's store was damaged, and has been repaired. {} The damaged file is kept as {}.",
                   repairText(report), aside.string());
    });
    listener_.repaired();
}

/// Runs `work` on a temporary stand-in for a store that cannot be written. Rethrows any other `cause`.
void StoreFile::readStandIn(const std::function<void(Connection&)>& work, const StoreError& cause) {
    if (cause.fault() != Fault::Unwritable)
        throw cause;
    const std::scoped_lock guard(mutex_);
    const fs::path file = behindLinks(folder_.store());
    if (std::error_code error; !fs::exists(file, error) || fs::is_empty(file, error)) {
        Connection empty = emptyStore();
        work(empty);
        return;
    }
    translatingSystemErrors([&] {
        const StoreLock lock(folder_, FileLock::Mode::Shared, usualPatience);
        if (!standIn_ || standInOf_ != fs::last_write_time(file)) {
            standInOf_ = fs::last_write_time(file);
            standIn_.emplace(makeStandIn(file, cause));
        }
        work(*standIn_);
    });
}

Connection StoreFile::makeStandIn(const fs::path& file, const StoreError& cause) const {
    Snapshot snapshot = openSnapshot(file);
    if (!snapshot.damaged)
        return std::move(snapshot.connection);
    listener_.tell([file, reason = std::string(cause.what())] {
        return say("{} is damaged, and cannot be repaired now: {}. Parlor shows what it can read.",
                   file.string(), reason);
    });
    return rebuild(file, backups_, {}).connection;
}

} // namespace parlor::store

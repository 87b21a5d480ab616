#include "store/store.h"

#include "core/random.h"
#include "core/say.h"
#include "store/schema.h"
#include "store/store_file.h"

#include <algorithm>
#include <utility>

namespace parlor::store {
namespace {

constexpr auto retryInterval = std::chrono::seconds(2);
// The system may run a write on the window's core, so the window gets this long to paint the move first.
constexpr Milliseconds headStart(4);
// How long to wait for another program's lock. The first read blocks the window for up to this long.
constexpr auto shortPatience = std::chrono::seconds(1);
// How long the last write waits at exit: enough for another program to repair a long history.
constexpr auto closingPatience = std::chrono::seconds(30);

/// Whether the change is only a move or an edit, after which the file need not be read again.
bool leavesOthersAlone(const Change& change) {
    const auto* game = std::get_if<PackedGame>(&change);
    return game != nullptr ? game->header.summary.outcome == Outcome::Playing
                           : std::holds_alternative<PutDocument>(change);
}

} // namespace

Store::Store(const std::filesystem::path& directory)
    : directory_(directory),
      file_(std::make_unique<StoreFile>(
          DataFolder(directory),
          StoreFile::Listener{.tell = [this](Notice notice) { tell(std::move(notice)); },
                              .remembered = [this] { return remembered(); },
                              .repaired = [this] { refresh(); }})),
      thread_([this] { work(); }) {}

Store::~Store() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Store::listen(Listener listener) {
    const std::scoped_lock lock(mutex_);
    listener_ = std::move(listener);
    if (listener_)
        for (const Notice& notice : std::exchange(untold_, {}))
            listener_(notice());
}

std::unique_lock<std::mutex> Store::lockLoaded() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return loaded_; });
    return lock;
}

std::optional<std::string> Store::storedText(const std::string& key) const {
    const auto lock = lockLoaded();
    const auto found = records_.settings.find(key);
    return found == records_.settings.end() ? std::nullopt : std::optional(found->second);
}

std::int64_t Store::progress(const std::string& key) const {
    const auto lock = lockLoaded();
    const auto found = records_.progress.find(key);
    return found == records_.progress.end() ? 0 : found->second;
}

std::vector<Entry> Store::best(const std::string& ranking, int count) const {
    const auto lock = lockLoaded();
    std::vector<Entry> entries;
    for (const Entry& entry : records_.entries)
        if (entry.ranking == ranking)
            entries.push_back(entry);
    std::ranges::stable_sort(entries, {},
                             [](const Entry& entry) { return std::pair(entry.value, entry.tieBreak); });
    entries.resize(std::min<std::size_t>(entries.size(), count));
    return entries;
}

std::int64_t Store::highScore(const std::string& ranking) const {
    const auto lock = lockLoaded();
    std::int64_t highest = 0;
    for (const Entry& entry : records_.entries)
        if (entry.ranking == ranking)
            highest = std::max(highest, entry.value);
    return highest;
}

std::optional<DailyTry> Store::dailyTry(Day day, const std::string& game) const {
    const auto lock = lockLoaded();
    const auto found = records_.dailyTries.find({day, game});
    return found == records_.dailyTries.end() ? std::nullopt : std::optional(found->second);
}

std::vector<DailyTry> Store::dailyTries() const {
    const std::unique_lock lock = lockLoaded();
    std::vector<DailyTry> tries;
    tries.reserve(records_.dailyTries.size());
    for (const auto& [key, tried] : records_.dailyTries)
        tries.push_back(tried);
    return tries;
}

std::optional<DailyTry> Store::openTry(const std::string& gameId, const Claim& claim) const {
    const auto lock = lockLoaded();
    for (const auto& [key, tried] : records_.openTries)
        if (tried.gameId == gameId && tried.isMadeBy(tryUuidOf(claim)))
            return tried;
    return std::nullopt;
}

std::string Store::notes(const std::string& game, const std::string& gameId) const {
    const auto lock = lockLoaded();
    const auto found = records_.notes.find(game);
    return found != records_.notes.end() && found->second.gameId == gameId ? found->second.content : "";
}

Documents Store::documents(const std::string& kind) const {
    std::unique_lock lock = lockLoaded();
    if (!std::exchange(documentsWanted_, true)) {
        lock.unlock();
        refresh();
        flush();
        lock.lock();
    }
    Documents found;
    std::ranges::copy_if(records_.documents, std::back_inserter(found),
                         [&](const auto& document) { return document->kind == kind; });
    return found;
}

std::vector<PackedGame> Store::unfinishedGames(const std::string& game) const {
    const auto lock = lockLoaded();
    const auto found = records_.unfinished.find(game);
    return found == records_.unfinished.end() ? std::vector<PackedGame>() : found->second;
}

std::optional<StoredGame> Store::unfinished(const std::string& game) const {
    const std::vector<PackedGame> games = unfinishedGames(game);
    return games.empty() ? std::nullopt : std::optional(unpacked(games.front()));
}

void Store::change(const Changes& changes) {
    const std::scoped_lock lock(mutex_);
    for (const Change& each : changes) {
        records_.apply(each);
        enqueue(each);
    }
    wanted_ = true;
    changed_.notify_all();
}

/// A later state of a game or a document takes the place of an earlier one that is still waiting.
void Store::enqueue(const Change& change) {
    const auto waiting = std::ranges::subrange(unwritten_.begin() + inFlight_, unwritten_.end());
    if (const auto* game = std::get_if<PackedGame>(&change)) {
        const auto stale = std::ranges::remove_if(waiting, [game](const Change& earlier) {
            const auto* saved = std::get_if<PackedGame>(&earlier);
            return saved != nullptr && saved->claim.writer == game->claim.writer;
        });
        unwritten_.erase(stale.begin(), stale.end());
    } else if (const auto* edit = std::get_if<PutDocument>(&change); edit != nullptr && !waiting.empty()) {
        if (auto* last = std::get_if<PutDocument>(&unwritten_.back());
            last != nullptr && last->document->revision == edit->basedOn) {
            last->document = edit->document;
            return;
        }
    }
    unwritten_.push_back(change);
}

Entry Store::add(Entry entry) {
    entry.key = static_cast<std::int64_t>(freshSeed());
    entry.earnedAt = wallClockNow();
    change({PutEntry{entry}});
    return entry;
}

void Store::refresh() const {
    const std::scoped_lock lock(mutex_);
    stale_ = true;
    wanted_ = true;
    changed_.notify_all();
}

std::unique_lock<std::mutex> Store::lockAndHurry() const {
    std::unique_lock lock(mutex_);
    awaited_ = wanted_;
    changed_.notify_all();
    return lock;
}

bool Store::flush() const {
    std::unique_lock lock = lockAndHurry();
    changed_.wait(lock, [this] { return !wanted_ && !working_; });
    return unwritten_.empty();
}

bool Store::flushWithin(Milliseconds patience) const {
    std::unique_lock lock = lockAndHurry();
    return changed_.wait_for(lock, patience, [this] { return !wanted_ && !working_; }) && unwritten_.empty();
}

Changes Store::unwritten() const {
    const std::scoped_lock lock(mutex_);
    return unwritten_;
}

/// The in-memory records, for a repair. Unwritten documents are left out, or they would be stored twice.
Changes Store::remembered() const {
    const std::scoped_lock lock(mutex_);
    Records written = records_;
    for (const Change& change : unwritten_)
        if (const auto* edit = std::get_if<PutDocument>(&change))
            std::erase_if(written.documents, [edit](const auto& document) {
                return document->revision == edit->document->revision;
            });
    return written.asChanges();
}

void Store::work() {
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
        last = closing_;
        wanted_ = false;
        awaited_ = false;
        working_ = true;
        lock.unlock();
        const bool settled = synchronise(last ? closingPatience : StoreFile::usualPatience);
        if (settled && !last)
            backUpInBackground();
        lock.lock();
        working_ = false;
        loaded_ = true;
        changed_.notify_all();

        const auto called = [this] { return wanted_ || closing_; };
        if (settled)
            changed_.wait(lock, called);
        else
            changed_.wait_for(lock, retryInterval, called);
        changed_.wait_for(lock, headStart, [this] { return awaited_ || closing_; });
        last = last || (closing_ && unwritten_.empty());
    }
    lock.unlock();
    if (backup_.valid())
        backup_.wait();
    if (!failing_ && !newer_ && !backupFailed_ && file_->needsBackup(AutomaticBackups::Occasion::Closing))
        backUp();
}

/// Writes pending changes and rereads the file. Returns false if it failed and should be retried later.
bool Store::synchronise(Milliseconds patience) {
    const Instant giveUp = monotonicNow() + patience;
    while (!newer_) {
        try {
            exchangeWithFile();
            return true;
        } catch (const StoreError& error) {
            std::unique_lock lock(mutex_);
            inFlight_ = 0;
            stale_ = true;
            if (error.fault() != Fault::Busy || monotonicNow() >= giveUp) {
                lock.unlock();
                reportFailure(error);
                break;
            }
            loaded_ = true; // Unblock readers, so that the window does not wait for another program.
            changed_.notify_all();
            changed_.wait_for(lock, Milliseconds(20));
        }
    }
    return newer_;
}

void Store::exchangeWithFile() {
    if (!checked_) {
        reread();
        // Checking every page of a large store would delay the first write. Its damage is found when a query
        // meets it, or by the next automatic backup.
        if (std::error_code error;
            std::filesystem::file_size(DataFolder(directory_).store(), error) <= largestSmallStore)
            file_->read([](Connection& connection) { checkSoundness(connection, Depth::Quick); },
                        shortPatience);
        checked_ = true;
    }
    try {
        writeWaiting();
    } catch (const StoreError& error) {
        if (error.fault() == Fault::Unwritable)
            reread();
        throw;
    }
    reread();
}

void Store::writeWaiting() {
    std::unique_lock lock(mutex_);
    const Changes batch = unwritten_;
    inFlight_ = std::ssize(batch);
    lock.unlock();
    if (batch.empty())
        return;
    bool keptBoth = false;
    file_->write(
        [&](ChangeWriter& writer) {
            for (const Change& change : batch)
                writer.write(change);
            if (!trashEmptied_)
                writer.write(
                    EmptyTrash{wallClockNow() - Milliseconds(std::chrono::days(daysInTrash)).count()});
            keptBoth = writer.keptBothVersions();
        },
        shortPatience);
    trashEmptied_ = true;
    lock.lock();
    unwritten_.erase(unwritten_.begin(), unwritten_.begin() + std::exchange(inFlight_, 0));
    stale_ = stale_ || keptBoth || !std::ranges::all_of(batch, leavesOthersAlone);
    lock.unlock();
    if (std::exchange(failing_, false))
        tell([] { return say("Parlor can save again, and has saved what you earned meanwhile."); });
    if (keptBoth)
        tell([] {
            return say("This level was changed in another window too. Own Levels has both versions.");
        });
}

/// Reloads the records from the file, but only if they may be stale.
void Store::reread() {
    std::unique_lock lock(mutex_);
    if (!std::exchange(stale_, false))
        return;
    const bool withDocuments = documentsWanted_;
    const Documents known = records_.documents;
    lock.unlock();
    Records stored;
    file_->read(
        [&](Connection& connection) {
            stored = readRecords(connection);
            if (withDocuments)
                stored.documents = readDocuments(connection, known);
        },
        shortPatience);
    lock.lock();
    for (const Change& each : unwritten_)
        stored.apply(each);
    records_ = std::move(stored);
    loaded_ = true;
    changed_.notify_all();
}

void Store::reportFailure(const StoreError& error) {
    const std::string file = DataFolder(directory_).store().string();
    newer_ = error.fault() == Fault::Newer;
    if (newer_)
        tell([file] {
            return say(
                "{} comes from a newer Parlor, so it is left untouched. You can play, but nothing is saved "
                "until you update Parlor.",
                file);
        });
    else if (!std::exchange(failing_, true))
        tell([file, cause = std::string(error.what())] {
            return say(
                "Parlor cannot save to {}: {}. You can play on, but new games, scores and settings will be "
                "gone when you quit.",
                file, cause);
        });
}

void Store::backUpInBackground() {
    const bool running = backup_.valid() && backup_.wait_for(Milliseconds(0)) != std::future_status::ready;
    if (!running && !newer_ && !backupFailed_ && file_->needsBackup(AutomaticBackups::Occasion::Playing))
        backup_ = std::async(std::launch::async, [this] { backUp(); });
}

void Store::backUp() {
    const auto fail = [this](const std::string& cause) {
        backupFailed_ = true;
        tell([cause] { return say("Parlor could not make its automatic backup: {}.", cause); });
    };
    try {
        file_->backUpAutomatically();
    } catch (const StoreError& error) {
        // Busy is retried after the next write, and Newer is reported by that write.
        if (error.fault() != Fault::Busy && error.fault() != Fault::Newer)
            fail(error.what());
    } catch (const std::system_error& error) {
        fail(error.code().message());
    }
}

void Store::tell(Notice notice) {
    const std::scoped_lock lock(mutex_);
    if (listener_)
        listener_(notice());
    else
        untold_.push_back(std::move(notice));
}

} // namespace parlor::store

#include "store/store.h"

#include "core/random.h"
#include "core/say.h"
#include "core/text.h"
#include "store/database.h"
#include "store/location.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace parlor::store {
namespace {

constexpr auto retryInterval = std::chrono::seconds(2);
constexpr auto longestBusyWait = std::chrono::seconds(8);
// Checking every page of a long history would hold up the first write. There, damage is found when it is met.
constexpr std::uintmax_t largestCheckedFile = std::uintmax_t{16} << 20U;

} // namespace

Store::Store(const std::filesystem::path& directory)
    : file_(storeFile(directory)), thread_([this] { work(); }) {}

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
        for (const std::string& notice : std::exchange(untold_, {}))
            listener_(notice);
}

std::unique_lock<std::mutex> Store::lockLoaded() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return loaded_; });
    return lock;
}

std::optional<std::string> Store::setting(const std::string& key) const {
    const auto lock = lockLoaded();
    const auto found = records_.settings.find(key);
    return found == records_.settings.end() ? std::nullopt : std::optional(found->second);
}

std::map<std::string, std::string> Store::settingsUnder(const std::string& prefix) const {
    const auto lock = lockLoaded();
    std::map<std::string, std::string> found;
    for (auto each = records_.settings.lower_bound(prefix);
         each != records_.settings.end() && each->first.starts_with(prefix); ++each)
        found[each->first.substr(prefix.size())] = each->second;
    return found;
}

int Store::number(const std::string& key, int fallback, int least, int most) const {
    const std::optional<int> stored = parseInt(setting(key).value_or(""));
    return stored && *stored >= least && *stored <= most ? *stored : fallback;
}

bool Store::flag(const std::string& key, bool fallback) const {
    return number(key, fallback ? 1 : 0, 0, 1) == 1;
}

std::int64_t Store::figure(const std::string& key) const {
    const auto lock = lockLoaded();
    const auto found = records_.figures.find(key);
    return found == records_.figures.end() ? 0 : found->second;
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

std::optional<StoredGame> Store::unfinished(const std::string& game) const {
    const auto lock = lockLoaded();
    const auto found = records_.unfinished.find(game);
    return found == records_.unfinished.end() ? std::nullopt : std::optional(found->second);
}

void Store::change(const Changes& changes) {
    const std::scoped_lock lock(mutex_);
    for (const Change& each : changes) {
        records_.apply(each);
        // A save holds the whole game, so it replaces an earlier one that is still waiting.
        if (const auto* game = std::get_if<StoredGame>(&each))
            unwritten_.erase(std::remove_if(unwritten_.begin() + inFlight_, unwritten_.end(),
                                            [game](const Change& earlier) {
                                                const auto* saved = std::get_if<StoredGame>(&earlier);
                                                return saved != nullptr &&
                                                       saved->claim.writer == game->claim.writer;
                                            }),
                             unwritten_.end());
        unwritten_.push_back(each);
    }
    wanted_ = true;
    changed_.notify_all();
}

void Store::set(const std::string& key, const std::string& value) {
    if (setting(key) != value)
        change({SetSetting{key, value}});
}

void Store::setNumber(const std::string& key, int value) {
    set(key, std::to_string(value));
}

Entry Store::add(Entry entry) {
    entry.key = static_cast<std::int64_t>(freshSeed());
    entry.earnedAt = wallClockNow();
    change({PutEntry{entry}});
    return entry;
}

void Store::refresh() {
    change({});
}

void Store::flush() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !wanted_ && !working_; });
}

void Store::work() {
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
        last = closing_;
        wanted_ = false;
        working_ = true;
        lock.unlock();
        const bool settled = synchronise();
        lock.lock();
        working_ = false;
        loaded_ = true;
        changed_.notify_all();

        const auto called = [this] { return wanted_ || closing_; };
        if (settled)
            changed_.wait(lock, called);
        else
            changed_.wait_for(lock, retryInterval, called);
        last = last || (closing_ && unwritten_.empty());
    }
    lock.unlock();
    if (database_)
        database_->tidyOnClose();
}

/// False if it is worth trying again later.
bool Store::synchronise() {
    const Instant giveUp = monotonicNow() + longestBusyWait;
    for (bool replaced = false; !newer_;) {
        try {
            exchangeWithFile();
            return true;
        } catch (const DatabaseError& error) {
            database_.reset();
            std::unique_lock lock(mutex_);
            inFlight_ = 0;
            if (error.fault() == Fault::Busy && monotonicNow() < giveUp) {
                loaded_ = true; // The window does not wait for another program.
                changed_.notify_all();
                changed_.wait_for(lock, std::chrono::milliseconds(20));
                continue;
            }
            lock.unlock();
            // One more go follows where a damaged file has just made room.
            if (!recover(error) || std::exchange(replaced, true))
                break;
        }
    }
    const std::scoped_lock lock(mutex_);
    return newer_ || (everRead_ && unwritten_.empty());
}

void Store::exchangeWithFile() {
    if (!database_) {
        std::error_code error;
        std::filesystem::create_directories(file_.parent_path(), error);
        if (error)
            throw DatabaseError(Fault::Unwritable, error.message());
        database_ = std::make_unique<Database>(file_);
        adopt(database_->read());
        if (std::filesystem::file_size(file_, error) <= largestCheckedFile)
            database_->checkIntegrity();
    }
    std::unique_lock lock(mutex_);
    const Changes batch = unwritten_;
    inFlight_ = std::ssize(batch);
    lock.unlock();
    if (!batch.empty()) {
        database_->write(batch);
        lock.lock();
        unwritten_.erase(unwritten_.begin(), unwritten_.begin() + std::exchange(inFlight_, 0));
        lock.unlock();
        if (std::exchange(failing_, false))
            tell(say("Parlor can save again, and has saved what you earned meanwhile."));
    }
    adopt(database_->read());
}

/// True if the file is now out of the way.
bool Store::recover(const DatabaseError& error) {
    if (error.fault() == Fault::Newer) {
        newer_ = true;
        tell(say(
            "{} comes from a newer Parlor, so it is left untouched. You can play, but nothing is saved until "
            "you update Parlor.",
            file_.string()));
        return false;
    }
    if (error.fault() == Fault::Damaged) {
        if (const auto aside = setAside(file_)) {
            tell(say(
                "Your saved scores and settings were damaged. The file is kept as {}, and Parlor has started "
                "a new one.",
                aside->string()));
            const std::scoped_lock lock(mutex_);
            Changes salvaged = records_.asChanges();
            std::ranges::copy_if(unwritten_, std::back_inserter(salvaged), [](const Change& change) {
                return std::holds_alternative<StoredGame>(change);
            });
            unwritten_ = std::move(salvaged);
            return true;
        }
    }
    if (error.fault() == Fault::Unwritable && !everRead_) {
        try {
            adopt(Database::openWithoutLocks(file_)->read());
        } catch (const DatabaseError&) {
            everRead_ = true; // There is nothing to read, so only a change is worth another try.
        }
    }
    if (!std::exchange(failing_, true))
        tell(say("Parlor cannot save to {}: {}. You can play on, but new scores and settings will be gone "
                 "when you "
                 "quit.",
                 file_.string(), error.what()));
    return false;
}

void Store::adopt(Records stored) {
    everRead_ = true;
    const std::scoped_lock lock(mutex_);
    for (const Change& each : unwritten_)
        stored.apply(each);
    records_ = std::move(stored);
    loaded_ = true;
    changed_.notify_all();
}

void Store::tell(const std::string& notice) {
    const std::scoped_lock lock(mutex_);
    if (listener_)
        listener_(notice);
    else
        untold_.push_back(notice);
}

} // namespace parlor::store

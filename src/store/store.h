#pragma once

#include "store/notice.h"
#include "store/records.h"

#include <condition_variable>
#include <filesystem>
#include <future>
#include <mutex>
#include <thread>

namespace parlor::store {

class StoreError;
class StoreFile;

/// Settings, results, documents and games. Reads come from memory and a background thread does the writing,
/// so input never waits for the disk, and play continues whatever happens to the file.
class Store {
public:
    /// Receives messages for the player about the file. It may be called from any thread.
    using Listener = std::function<void(const std::string& notice)>;

    /// Returns at once; the first read waits for the file.
    explicit Store(const std::filesystem::path& directory);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Notices from before there was a listener are delivered at once.
    void listen(Listener listener);

    template <class Value>
    Value get(const Setting<Value>& setting) const {
        const std::optional<std::string> text = storedText(setting.key);
        return text ? setting.from(*text) : setting.usual;
    }
    /// 0 until it is raised.
    std::int64_t progress(const std::string& key) const;
    /// The `count` entries with the lowest value, then the lowest tie-break, then the earliest date.
    std::vector<Entry> best(const std::string& ranking, int count) const;
    /// The highest value in the ranking, or 0.
    std::int64_t highScore(const std::string& ranking) const;
    std::optional<DailyTry> dailyTry(Day day, const std::string& game) const;
    /// Oldest first.
    std::vector<DailyTry> dailyTries() const;
    /// The daily try that this game is, if it can still be played.
    std::optional<DailyTry> openTry(const std::string& gameId, const Claim& claim) const;
    /// The player's notes for this deal. Empty if the stored notes belong to another deal.
    std::string notes(const std::string& game, const std::string& gameId) const;
    /// All documents of this kind, including those in the trash. The first call waits for the file.
    Documents documents(const std::string& kind) const;
    /// The last few unfinished games, and any that is a daily try, newest first.
    std::vector<PackedGame> unfinishedGames(const std::string& game) const;
    /// The newest unfinished game.
    std::optional<StoredGame> unfinished(const std::string& game) const;

    /// The changes take effect at once, and reach the file in one transaction.
    void change(const Changes& changes);
    template <class Value>
    void set(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        if (const SetSetting wanted = setting.to(value); storedText(setting.key) != wanted.value)
            change({wanted});
    }
    /// Gives the entry its key and date, and adds it.
    Entry add(Entry entry);

    /// Asks the background thread to reread the file, to pick up what other programs have written.
    void refresh() const;
    /// Waits until all changes so far are written or the write has failed. Returns true if they are written.
    bool flush() const;
    /// Like `flush`, but returns false if that takes longer than `patience`.
    bool flushWithin(Milliseconds patience) const;
    /// The changes that the file does not have yet.
    Changes unwritten() const;

    const std::filesystem::path& directory() const { return directory_; }
    /// For the history and for backups, which go to the file itself.
    StoreFile& file() const { return *file_; }

private:
    std::optional<std::string> storedText(const std::string& key) const;
    std::unique_lock<std::mutex> lockLoaded() const;
    std::unique_lock<std::mutex> lockAndHurry() const;
    void enqueue(const Change& change);
    Changes remembered() const;

    void work();
    bool synchronise(Milliseconds patience);
    void exchangeWithFile();
    void writeWaiting();
    void reread();
    void reportFailure(const StoreError& error);
    void backUpInBackground();
    void backUp();
    void tell(Notice notice);

    std::filesystem::path directory_;
    std::unique_ptr<StoreFile> file_;

    // Only the store's thread touches these.
    bool checked_ = false;
    bool trashEmptied_ = false;
    bool newer_ = false;
    bool failing_ = false;
    std::future<void> backup_;
    std::atomic<bool> backupFailed_ = false;

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    Records records_;
    Changes unwritten_;
    /// How many of `unwritten_` the store's thread is writing now.
    std::ptrdiff_t inFlight_ = 0;
    std::vector<Notice> untold_;
    Listener listener_;
    bool loaded_ = false;
    mutable bool stale_ = true;
    mutable bool wanted_ = true;
    /// Somebody waits for the work that is wanted.
    mutable bool awaited_ = false;
    mutable bool documentsWanted_ = false;
    bool working_ = false;
    bool closing_ = false;

    std::thread thread_;
};

} // namespace parlor::store

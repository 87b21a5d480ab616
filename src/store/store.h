#pragma once

#include "store/records.h"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace parlor::store {

class Database;
class DatabaseError;

/// Settings, figures, rankings and games. Reads come from memory, and one thread writes behind them, so input
/// never waits for the disk, and a game plays on whatever happens to the file.
class Store {
public:
    /// Told, from the store's thread, what the player should know about the file.
    using Listener = std::function<void(const std::string& notice)>;

    /// Returns at once; the first read waits for the file.
    explicit Store(const std::filesystem::path& directory);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Notices from before there was a listener are delivered at once.
    void listen(Listener listener);

    std::optional<std::string> setting(const std::string& key) const;
    /// By the rest of their keys.
    std::map<std::string, std::string> settingsUnder(const std::string& prefix) const;
    /// `fallback` where the setting is missing or outside the range.
    int number(const std::string& key, int fallback, int least, int most) const;
    bool flag(const std::string& key, bool fallback) const;
    /// 0 until it is raised.
    std::int64_t figure(const std::string& key) const;
    /// The best `count` entries, best first.
    std::vector<Entry> best(const std::string& ranking, int count) const;

    /// The unfinished game that was played last.
    std::optional<StoredGame> unfinished(const std::string& game) const;
    const std::filesystem::path& file() const { return file_; }

    /// The changes take effect at once, and reach the file in one transaction.
    void change(const Changes& changes);
    void set(const std::string& key, const std::string& value);
    void setNumber(const std::string& key, int value);
    void setFlag(const std::string& key, bool value) { setNumber(key, value ? 1 : 0); }
    /// Gives the entry its key and date, and adds it.
    Entry add(Entry entry);

    /// Takes in, soon, what other programs have written.
    void refresh();
    /// Waits until the file has every change so far, or has refused them.
    void flush() const;

private:
    std::unique_lock<std::mutex> lockLoaded() const;
    void work();
    bool synchronise();
    void exchangeWithFile();
    bool recover(const DatabaseError& error);
    void adopt(Records stored);
    void tell(const std::string& notice);

    std::filesystem::path file_;

    // Only the store's thread touches these.
    std::unique_ptr<Database> database_;
    bool everRead_ = false;
    bool newer_ = false;
    bool failing_ = false;

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    Records records_;
    Changes unwritten_;
    /// How many of those the thread is writing now.
    std::ptrdiff_t inFlight_ = 0;
    std::vector<std::string> untold_;
    Listener listener_;
    bool loaded_ = false;
    bool wanted_ = true;
    bool working_ = false;
    bool closing_ = false;

    std::thread thread_;
};

} // namespace parlor::store

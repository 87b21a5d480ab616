#pragma once

#include "core/statistics.h"
#include "store/store.h"

namespace parlor::store {

struct Filter {
    std::string game; ///< Empty for all.
    std::optional<Outcome> outcome;
};

/// A finished game without its steps, track and level.
struct Listing {
    std::int64_t number = 0;
    Record record;
};

/// Of the wins of one deal that rank.
struct Best {
    std::int64_t score = 0;
    Milliseconds time{};
    std::int64_t fastestGame = 0;
};

/// Questions about the finished games. Unlike Store's own reads, they go to the file, after all that is
/// waiting to be written. Each throws InputError.
class History {
public:
    explicit History(const Store& store);
    /// First works out and stores the figures of the games that an older Parlor stored.
    static History withFigures(Store& store, std::span<const GameKind> kinds);
    ~History();
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    /// Newest first. A `count` below 0 means all.
    std::vector<Listing> list(const Filter& filter, int offset = 0, int count = -1) const;
    Record load(std::int64_t number) const;
    /// Oldest first.
    void forEachResult(const std::string& game, const std::function<void(Result&&)>& take) const;
    /// By game ID, for a game in which a higher score is better.
    std::map<std::string, Best> bests(const std::string& game) const;
    /// The content of a level that has been played.
    std::optional<std::string> level(const std::string& gameId) const;

private:
    void workOutFigures(const GameKind& kind, Changes& changes) const;

    std::string name_;
    const char* figuresColumn_ = nullptr;
    /// Null while no game has been stored.
    std::unique_ptr<Database> database_;
};

/// A row for each game and a column for each figure, for a spreadsheet. Text that it would take for a formula
/// gets an apostrophe.
std::string historyCsv(const std::vector<Listing>& games);

} // namespace parlor::store

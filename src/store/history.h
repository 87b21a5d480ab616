#pragma once

#include "core/statistics.h"
#include "store/store.h"

namespace parlor::store {

class Connection;

struct Filter {
    std::string game; ///< Empty for all.
    /// With none, all finished games.
    std::optional<Outcome> outcome;
    bool withAbandoned = false;
};

/// A game without its steps, track and level.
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

/// Questions about the games that were finished or given up. Unlike Store's own reads, they go to the file,
/// after all that is waiting to be written. Each throws InputError.
class History {
public:
    explicit History(const Store& store) : store_(store) {}

    /// Newest first. A `count` below 0 means all.
    std::vector<Listing> list(const Filter& filter, int offset = 0, int count = -1) const;
    StoredGame loadStored(std::int64_t number) const;
    Record load(std::int64_t number) const { return loadStored(number).record; }
    /// Nothing if there is no such game, or damage has cost it moves.
    std::optional<Record> find(std::int64_t number) const;
    /// Oldest first. `start` is called before them, and again if they start over after a repair.
    void forEachResult(const std::string& game, const std::function<void()>& start,
                       const std::function<void(Result&&)>& take) const;
    /// The number of the game in the trash that was deleted last.
    std::optional<std::int64_t> lastDeleted() const;
    /// By game ID, for a game in which a higher score is better.
    std::map<std::string, Best> bests(const std::string& game) const;
    /// The content of a level that has been played.
    std::optional<std::string> level(const std::string& gameId) const;
    /// Whether any program has made another try at this deal, or gone on with this game another way. It waits
    /// only briefly for the file, throws nothing, and is false if the file cannot tell.
    bool hasOtherTry(const std::string& deal, const Claim& claim) const;

private:
    void read(const std::function<void(Connection&)>& work) const;

    const Store& store_;
};

/// A row for each game and a column for each figure, for a spreadsheet. Text that it would take for a formula
/// gets an apostrophe.
std::string historyCsv(const std::vector<Listing>& games);

} // namespace parlor::store

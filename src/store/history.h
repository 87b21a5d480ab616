#pragma once

#include "core/statistics.h"
#include "store/store.h"

namespace parlor::store {

class Connection;

struct Filter {
    std::string game; ///< Empty for all games.
    /// If unset, games with any outcome are listed, but abandoned ones only with `withAbandoned`.
    std::optional<Outcome> outcome;
    bool withAbandoned = false;
    std::string variant; ///< Empty for all.
    /// The imported games, in place of the player's own.
    bool imported = false;
};

/// A game without its steps, track and level.
struct Listing {
    std::int64_t number = 0;
    Record record;
};

/// The best score and time among the wins of one deal, leaving out assisted games, text games and challenges.
struct Best {
    std::int64_t score = 0;
    Milliseconds time{};
    std::int64_t fastestGame = 0;
};

/// Queries on the games that were finished or given up. Unlike Store's getters, they flush pending writes and
/// then read the file. Each may throw InputError.
class History {
public:
    explicit History(const Store& store) : store_(store) {}

    /// Newest first. A `count` below 0 means all.
    std::vector<Listing> list(const Filter& filter, int offset = 0, int count = -1) const;
    StoredGame loadStored(std::int64_t number) const;
    Record load(std::int64_t number) const { return loadStored(number).record; }
    /// Returns nothing if there is no such game, or if it has lost moves to damage.
    std::optional<Record> find(std::int64_t number) const;
    /// The game in which that try ended, if the history still has it.
    std::optional<Record> gameOf(const DailyTry& tried) const;
    /// It heeds only the filter's game, and whether it is for imported games.
    std::vector<std::string> variants(const Filter& filter) const;
    /// The player's own results or the imported ones, oldest first.
    std::vector<ResultRun> results(const GameKind& kind, bool imported = false,
                                   const Sides& sides = {}) const;
    /// The number of the game in the trash that was deleted last.
    std::optional<std::int64_t> lastDeleted() const;
    /// The best results by game ID. It assumes that a higher score is better.
    std::map<std::string, Best> bests(const std::string& game) const;
    /// From that day on, oldest first.
    std::vector<Practice> practice(const std::string& game, Day since) const;
    /// The content of a level that has been played.
    std::optional<std::string> level(const std::string& gameId) const;
    /// Whether any program has made another attempt at this deal, or continued this game differently. It
    /// waits only briefly for the file, and returns false instead of throwing if it cannot read it.
    bool hasOtherTry(const std::string& deal, const Claim& claim) const;

private:
    void read(const std::function<void(Connection&)>& work) const;

    const Store& store_;
};

/// The games as CSV, with a column for each figure. Text that a spreadsheet would take for a formula is
/// prefixed with an apostrophe.
std::string historyCsv(const std::vector<Listing>& games);

} // namespace parlor::store

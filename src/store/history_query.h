#pragma once

#include "store/history.h"

namespace parlor::store {

struct Range {
    std::optional<double> least;
    std::optional<double> most;
};

/// A choice and an order of the games in the history.
struct Query {
    static constexpr const char* byDate = "date";
    static constexpr const char* byLevel = "level";

    Filter filter;
    /// By the keys of `sortableMeasures`. A game that lacks the measure is left out.
    std::map<std::string, Range> ranges;
    /// One of the two above, or such a key.
    std::string sortBy = byDate;
    bool descending = true;

    /// Whether History::list gives it as it is, a page at a time.
    bool isPlain() const { return ranges.empty() && sortBy == byDate && descending; }
};

/// The time in seconds, the score where that is not the time, and the game's own measures.
std::vector<Measure> sortableMeasures(const GameKind& kind);
/// Whether its best games come first in a descending order.
bool bestIsHighest(const std::string& sortBy, const GameKind& kind);

/// In an order by a measure, games that were lost or given up come last. Throws InputError.
std::vector<Listing> select(const History& history, const Query& query, std::span<const GameKind> kinds);

} // namespace parlor::store

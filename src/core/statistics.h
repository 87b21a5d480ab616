#pragma once

#include "core/record.h"

#include <map>

namespace parlor {

/// What statistics need to know of one game that was finished or given up. A challenge is none of them.
struct Result {
    Summary summary;
    bool assisted = false;
    bool asText = false;
    std::int64_t playedAt = 0;

    /// Whether its score goes into means and charts.
    bool counts() const {
        return !assisted && summary.outcome != Outcome::Lost && summary.outcome != Outcome::Abandoned;
    }
};

struct Totals {
    int games = 0;
    int wins = 0;
    int losses = 0;
    int assisted = 0;
    /// Abandoned games are not included in the counts above.
    int abandoned = 0;
    /// Unassisted wins in a row. Giving up ends a streak, and so does a loss, also one that was taken back.
    int streak = 0;
    int bestStreak = 0;
    /// The best score for each variant, leaving out assisted games and games played as text.
    std::map<std::string, std::int64_t> bests;

    double winRate() const { return games == 0 ? 0 : 1.0 * wins / games; }
};

/// `results` must be ordered oldest first.
Totals totalsOf(std::span<const Result> results, const GameKind& kind);

/// A filter: for each facet's figure, the value that a game must have.
using Sides = std::map<std::string, int>;
/// Whether the game passes the filter. A game that lacks one of its figures does not.
bool isOn(const Sides& sides, const Summary& game);

struct Average {
    double mean = 0;
    double best = 0;
};
/// The mean and the highest value of a measure, over the unassisted games that were not lost or given up.
std::optional<Average> averageOf(std::span<const Result> results, const Measure& measure);

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
std::int64_t roundWidth(std::int64_t least);

/// One bar of a chart: a run of consecutive games, or a range of scores.
struct Bucket {
    std::int64_t from = 0; ///< The first game's number from 1, or the lowest score.
    std::int64_t to = 0;
    double value = 0; ///< The mean score, or the count of games.
};

/// Mean scores over time, and a histogram of scores. Both skip assisted, lost and abandoned games.
std::vector<Bucket> progressOf(std::span<const Result> results, int mostBuckets);
std::vector<Bucket> spreadOf(std::span<const Result> results, int mostBuckets);

} // namespace parlor

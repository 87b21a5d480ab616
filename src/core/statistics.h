#pragma once

#include "core/record.h"

#include <array>
#include <map>

namespace parlor {

/// What statistics need to know of one game that was finished or given up. A challenge is none of them. It
/// holds no text, so that a long history is quick to read and to go through.
struct Result {
    static constexpr std::size_t mostMeasures = 4;

    Outcome outcome = Outcome::Lost;
    bool assisted = false;
    bool asText = false;
    /// Which of `measures` the game has.
    std::array<bool, mostMeasures> measured{};
    std::int64_t score = 0;
    std::int64_t playedAt = 0;
    /// In the order of its kind's measures.
    std::array<double, mostMeasures> measures{};

    /// Whether its score goes into means and charts.
    bool counts() const { return !assisted && outcome != Outcome::Lost && outcome != Outcome::Abandoned; }
    /// Nothing unless the game counts.
    std::optional<double> measure(std::size_t index) const {
        return counts() && measured[index] ? std::optional(measures[index]) : std::nullopt;
    }
};

Result resultOf(const Summary& game, const GameKind& kind);

/// Results of one variant that were played in a row.
struct ResultRun {
    std::string variant;
    std::vector<Result> results;
};
std::map<std::string, std::vector<Result>> byVariant(std::vector<ResultRun> runs);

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
    /// The best score, leaving out assisted games and games played as text.
    std::optional<std::int64_t> best;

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
std::optional<Average> averageOf(std::span<const Result> results, std::size_t measure);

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

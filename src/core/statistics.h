#pragma once

#include "core/record.h"

#include <map>

namespace parlor {

/// A game that was finished or given up, as little of it as statistics need.
struct Result {
    Summary summary;
    bool assisted = false;
    bool asText = false;
};

struct Totals {
    int games = 0;
    int wins = 0;
    int losses = 0;
    int assisted = 0;
    /// These count in no other figure.
    int abandoned = 0;
    /// Unassisted wins in a row. Giving up ends a streak, and so does a loss, also one that was taken back.
    int streak = 0;
    int bestStreak = 0;
    /// For each variant, of the games that rank.
    std::map<std::string, std::int64_t> bests;

    double winRate() const { return games == 0 ? 0 : 1.0 * wins / games; }
};

/// The results are oldest first.
Totals totalsOf(std::span<const Result> results, const GameKind& kind);

/// For a facet's figure, the side that is wanted.
using Sides = std::map<std::string, int>;
/// A game that lacks a figure is on neither of its sides.
bool isOn(const Sides& sides, const Summary& game);

struct Average {
    double mean = 0;
    double best = 0;
};
/// Over the unassisted games that were not lost.
std::optional<Average> averageOf(std::span<const Result> results, const Measure& measure);

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least this.
std::int64_t roundWidth(std::int64_t least);

/// A stretch of games in a row, or a band of scores.
struct Bucket {
    std::int64_t from = 0; ///< The first game's number from 1, or the lowest score.
    std::int64_t to = 0;
    double value = 0; ///< The mean score, or the count of games.
};

/// Both look only at unassisted games that were not lost.
std::vector<Bucket> progressOf(std::span<const Result> results, int mostBuckets);
std::vector<Bucket> spreadOf(std::span<const Result> results, int mostBuckets);

} // namespace parlor

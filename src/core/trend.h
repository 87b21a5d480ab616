#pragma once

#include "core/statistics.h"

// How a player's results change over time. Results are ordered oldest first, and days are local.
namespace parlor {

/// A number that some games have, and that can be followed.
struct Series {
    std::string name;
    std::function<std::optional<double>(const Result&)> of;
    std::function<std::string(double)> text;
    bool lowerIsBetter = false;
};

/// The measures that have a best.
std::vector<Series> seriesOfMeasures(const GameKind& kind);
/// The score first, then the win rate and the measures that have a best. Assisted games have none of them.
std::vector<Series> seriesOf(const GameKind& kind);

std::span<const Result> resultsSince(std::span<const Result> results, Day first);

/// A day, or a run of days, on which there were games with a value.
struct Period {
    Day from;
    Day to;
    double mean = 0;
    int games = 0;
};
/// Single days if there is room for them, or else equal runs that end with the last game's day.
std::vector<Period> trendOf(std::span<const Result> results, const Series& series, int mostPeriods);

std::optional<double> meanOf(std::span<const Result> results, const Series& series);
/// Whether the latest games are better than as many before them, in a sentence. Empty with too few games.
std::string trendText(std::span<const Result> results, const Series& series);

/// The best scores, leaving out assisted games and games played as text. Among equals the earlier comes
/// first.
std::vector<Result> topResults(std::span<const Result> results, const GameKind& kind, std::size_t count);

} // namespace parlor

#include "core/trend.h"

#include "core/say.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor {
namespace {

std::pair<double, int> sumAndCountOf(std::span<const Result> results, const Series& series) {
    std::pair<double, int> total;
    for (const Result& result : results)
        if (const std::optional<double> value = series.of(result))
            total = {total.first + *value, total.second + 1};
    return total;
}

/// The mean, and its variance.
std::pair<double, double> estimateFrom(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, squares / (count - 1) / count};
}

Series scoreSeries(const GameKind& kind) {
    // A mean of guesses needs its decimals.
    constexpr double smallScore = 20;
    return {kind.scoreName.empty() ? (kind.scoreIsTime ? say("Time") : say("Score")) : kind.scoreName,
            [](const Result& result) {
                return result.counts() ? std::optional(static_cast<double>(result.score)) : std::nullopt;
            },
            [scoreText = kind.scoreText, isTime = kind.scoreIsTime](double mean) {
                return !isTime && std::abs(mean) < smallScore ? say("{:.1f}", mean)
                                                              : scoreText(std::llround(mean));
            },
            kind.lowerIsBetter};
}

} // namespace

std::vector<Series> seriesOfMeasures(const GameKind& kind) {
    std::vector<Series> all;
    for (std::size_t index = 0; index < kind.measures.size(); ++index)
        if (const Measure& measure = kind.measures[index]; measure.hasBest)
            all.push_back({measure.name, [index](const Result& result) { return result.measure(index); },
                           measure.text});
    return all;
}

std::vector<Series> seriesOf(const GameKind& kind) {
    std::vector<Series> all{scoreSeries(kind)};
    if (kind.canBeWon)
        all.push_back({say("Win rate"),
                       [](const Result& result) {
                           const Outcome outcome = result.outcome;
                           return result.assisted || (outcome != Outcome::Won && outcome != Outcome::Lost)
                                      ? std::nullopt
                                      : std::optional(outcome == Outcome::Won ? 100.0 : 0.0);
                       },
                       [](double rate) { return say("{:.0f}%", rate); }});
    std::ranges::move(seriesOfMeasures(kind), std::back_inserter(all));
    return all;
}

std::span<const Result> resultsSince(std::span<const Result> results, Day first) {
    return {std::ranges::partition_point(
                results, [&](const Result& result) { return localDayOf(result.playedAt) < first; }),
            results.end()};
}

std::vector<Period> trendOf(std::span<const Result> results, const Series& series, int mostPeriods) {
    // Another program's replay may have no date.
    results = {
        std::ranges::partition_point(results, [](const Result& result) { return result.playedAt <= 0; }),
        results.end()};
    if (results.empty())
        return {};
    const Day first = localDayOf(results.front().playedAt);
    const Day last = localDayOf(results.back().playedAt);
    const std::chrono::days width((last - first).count() / mostPeriods + 1);
    std::vector<Period> periods;
    for (Day to = last; !results.empty(); to -= width) {
        const Day from = std::max(to - width + std::chrono::days(1), first);
        const std::span<const Result> part = from == first ? results : resultsSince(results, from);
        results = results.first(results.size() - part.size());
        if (const auto [sum, games] = sumAndCountOf(part, series); games > 0)
            periods.push_back({from, to, sum / games, games});
    }
    std::ranges::reverse(periods);
    return periods;
}

std::optional<double> meanOf(std::span<const Result> results, const Series& series) {
    const auto [sum, games] = sumAndCountOf(results, series);
    return games > 0 ? std::optional(sum / games) : std::nullopt;
}

std::string trendText(std::span<const Result> results, const Series& series) {
    constexpr std::size_t fewestCompared = 5;
    constexpr std::size_t mostCompared = 50;
    std::vector<double> values;
    for (auto result = results.rbegin(); result != results.rend() && values.size() < 2 * mostCompared;
         ++result)
        if (const std::optional<double> value = series.of(*result))
            values.push_back(*value);
    const std::size_t games = values.size() / 2;
    if (games < fewestCompared)
        return {};
    const auto [later, laterVariance] = estimateFrom(std::span(values).first(games));
    const auto [earlier, earlierVariance] = estimateFrom(std::span(values).subspan(games, games));
    std::string verdict = say("That could be luck.");
    if (std::abs(later - earlier) > 2 * std::sqrt(laterVariance + earlierVariance))
        verdict = (later < earlier) == series.lowerIsBetter ? say("You are getting better.")
                                                            : say("You have done better before.");
    return say("{}: {} in your last {} games, and {} in the {} before.", series.name, series.text(later),
               games, series.text(earlier), games) +
           ' ' + verdict;
}

std::vector<Result> topResults(std::span<const Result> results, const GameKind& kind, std::size_t count) {
    const auto isBetter = [&](const Result& one, const Result& other) {
        return kind.lowerIsBetter ? one.score < other.score : one.score > other.score;
    };
    std::vector<Result> top;
    for (const Result& result : results) {
        if (!result.counts() || result.asText || (top.size() == count && !isBetter(result, top.back())))
            continue;
        top.insert(std::ranges::upper_bound(top, result, isBetter), result);
        top.resize(std::min(top.size(), count));
    }
    return top;
}

} // namespace parlor

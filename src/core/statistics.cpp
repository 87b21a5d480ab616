#include "core/statistics.h"

#include <algorithm>
#include <numeric>

namespace parlor {
namespace {

std::vector<std::int64_t> scoresOf(std::span<const Result> results) {
    std::vector<std::int64_t> scores;
    for (const Result& result : results)
        if (result.counts())
            scores.push_back(result.score);
    return scores;
}

std::int64_t floorDivide(std::int64_t number, std::int64_t by) {
    return (number >= 0 ? number : number - by + 1) / by;
}

} // namespace

std::int64_t roundWidth(std::int64_t least) {
    for (std::int64_t power = 1;; power *= 10)
        for (const int digit : {1, 2, 5})
            if (digit * power >= least)
                return digit * power;
}

Result resultOf(const Summary& game, const GameKind& kind) {
    Result result{.outcome = game.outcome, .score = game.score};
    for (std::size_t index = 0; index < kind.measures.size(); ++index) {
        const std::optional<double> value = kind.measures[index].of(game);
        result.measured.at(index) = value.has_value();
        result.measures.at(index) = value.value_or(0);
    }
    return result;
}

std::map<std::string, std::vector<Result>> byVariant(std::vector<ResultRun> runs) {
    std::map<std::string, std::vector<Result>> variants;
    for (auto& [variant, results] : runs) {
        if (std::vector<Result>& all = variants[variant]; all.empty())
            all = std::move(results);
        else
            all.insert(all.end(), results.begin(), results.end());
    }
    return variants;
}

Totals totalsOf(std::span<const Result> results, const GameKind& kind) {
    Totals totals;
    for (const Result& result : results) {
        const Outcome outcome = result.outcome;
        if (outcome == Outcome::Abandoned) {
            ++totals.abandoned;
            totals.streak = 0;
            continue;
        }
        ++totals.games;
        totals.assisted += result.assisted ? 1 : 0;
        if (outcome == Outcome::Lost) {
            ++totals.losses;
            totals.streak = 0;
            continue;
        }
        if (outcome == Outcome::Won) {
            ++totals.wins;
            totals.streak += result.assisted ? 0 : 1;
            totals.bestStreak = std::max(totals.bestStreak, totals.streak);
        }
        if (!result.assisted && !result.asText) {
            const std::int64_t best = totals.best.value_or(result.score);
            totals.best = kind.lowerIsBetter ? std::min(best, result.score) : std::max(best, result.score);
        }
    }
    return totals;
}

bool isOn(const Sides& sides, const Summary& game) {
    return std::ranges::all_of(sides,
                               [&](const auto& side) { return game.figures[side.first] == side.second; });
}

std::optional<Average> averageOf(std::span<const Result> results, std::size_t measure) {
    double sum = 0;
    double best = 0;
    int count = 0;
    for (const Result& result : results) {
        if (const std::optional<double> value = result.measure(measure)) {
            sum += *value;
            best = std::max(best, *value);
            ++count;
        }
    }
    return count > 0 ? std::optional(Average{sum / count, best}) : std::nullopt;
}

std::vector<Bucket> progressOf(std::span<const Result> results, int mostBuckets) {
    const std::vector<std::int64_t> scores = scoresOf(results);
    const std::int64_t width = roundWidth((std::ssize(scores) + mostBuckets - 1) / mostBuckets);
    std::vector<Bucket> buckets;
    for (std::int64_t first = 0; first < std::ssize(scores); first += width) {
        const std::int64_t end = std::min<std::int64_t>(first + width, std::ssize(scores));
        const double sum = std::accumulate(scores.begin() + first, scores.begin() + end, 0.0);
        buckets.push_back({first + 1, end, sum / static_cast<double>(end - first)});
    }
    return buckets;
}

std::vector<Bucket> spreadOf(std::span<const Result> results, int mostBuckets) {
    const std::vector<std::int64_t> scores = scoresOf(results);
    if (scores.empty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(scores);
    const std::int64_t width = roundWidth((highest - lowest) / (mostBuckets - 1) + 1);
    const std::int64_t first = floorDivide(lowest, width);
    std::vector<Bucket> buckets;
    for (std::int64_t band = first; band <= floorDivide(highest, width); ++band)
        buckets.push_back({band * width, (band + 1) * width - 1});
    for (const std::int64_t score : scores)
        ++buckets[floorDivide(score, width) - first].value;
    return buckets;
}

} // namespace parlor

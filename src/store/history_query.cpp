#include "store/history_query.h"

#include "core/say.h"

#include <algorithm>
#include <cmath>

namespace parlor::store {
namespace {

constexpr std::string_view timeKey = "time";
constexpr std::string_view scoreKey = "score";

std::optional<double> valueOf(const Measure& measure, const Record& record) {
    return measure.key == timeKey ? static_cast<double>(record.time.count()) / 1000
                                  : measure.of(record.summary);
}

bool isWithin(std::optional<double> value, const Range& range) {
    return value && *value >= range.least.value_or(*value) && *value <= range.most.value_or(*value);
}

void sortByMeasure(std::vector<Listing>& games, const Measure& measure, bool descending) {
    std::vector<std::tuple<bool, double, std::size_t>> ranks;
    ranks.reserve(games.size());
    for (const auto& [number, record] : games) {
        const std::optional<double> value = valueOf(measure, record);
        const Outcome outcome = record.summary.outcome;
        ranks.emplace_back(!value || outcome == Outcome::Lost || outcome == Outcome::Abandoned,
                           value.value_or(0) * (descending ? -1 : 1), ranks.size());
    }
    std::ranges::sort(ranks);
    std::vector<Listing> sorted;
    sorted.reserve(games.size());
    for (const auto& [last, value, index] : ranks)
        sorted.push_back(std::move(games[index]));
    games = std::move(sorted);
}

} // namespace

std::vector<Measure> sortableMeasures(const GameKind& kind) {
    std::vector<Measure> measures{{.key = std::string(timeKey), .name = say("Time")}};
    if (!kind.scoreIsTime)
        measures.push_back({std::string(scoreKey), say("Score"),
                            [](const Summary& summary) { return static_cast<double>(summary.score); }});
    std::ranges::copy(kind.measures, std::back_inserter(measures));
    return measures;
}

bool bestIsHighest(const std::string& sortBy, const GameKind& kind) {
    return sortBy == scoreKey ? !kind.lowerIsBetter : sortBy != timeKey && sortBy != Query::byLevel;
}

std::vector<Listing> select(const History& history, const Query& query, std::span<const GameKind> kinds) {
    std::vector<Listing> games = history.list(query.filter);
    if (query.sortBy == Query::byLevel)
        std::ranges::stable_sort(games, [&](const Listing& one, const Listing& other) {
            const auto order = std::tie(one.record.game, one.record.summary.variant) <=>
                               std::tie(other.record.game, other.record.summary.variant);
            return query.descending ? std::is_gt(order) : std::is_lt(order);
        });
    else if (query.sortBy == Query::byDate && !query.descending)
        std::ranges::reverse(games);
    if (query.filter.game.empty())
        return games;
    for (const Measure& measure : sortableMeasures(kindOf(kinds, query.filter.game))) {
        if (const auto range = query.ranges.find(measure.key); range != query.ranges.end())
            std::erase_if(games, [&](const Listing& game) {
                return !isWithin(valueOf(measure, game.record), range->second);
            });
        if (query.sortBy == measure.key)
            sortByMeasure(games, measure, query.descending);
    }
    return games;
}

} // namespace parlor::store

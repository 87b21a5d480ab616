#include "cli/statistics.h"

#include "cli/records.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor::cli {
namespace {

using namespace terminal;
using Kinds = std::vector<GameKind>;

/// Each word of --only, with what it asks for.
std::map<std::string, Sides::value_type> filtersOf(const Kinds& kinds) {
    std::map<std::string, Sides::value_type> filters;
    for (const GameKind& kind : kinds)
        for (const Facet& facet : kind.facets)
            for (const int side : {0, 1})
                filters.emplace(facet.sides.at(side).key, Sides::value_type{facet.figure, side});
    return filters;
}

std::string filterList(const Kinds& kinds) {
    std::vector<std::string> words;
    for (const auto& [word, side] : filtersOf(kinds))
        words.push_back(word);
    return joined(words, ", ");
}

Sides sidesFrom(const Arguments& arguments, const Kinds& kinds) {
    const auto filters = filtersOf(kinds);
    const std::string given = lowerCase(arguments.text("--only").value_or(""));
    Sides sides;
    for (const std::string_view word : splitWords(given, ",")) {
        const auto filter = filters.find(std::string(word));
        if (filter == filters.end() || !sides.insert(filter->second).second)
            arguments.refuse("--only",
                             say("words that do not exclude each other, from: {}", filterList(kinds)));
    }
    return sides;
}

using Variants = std::map<std::string, std::vector<Result>>;
using Bests = std::map<std::string, std::int64_t>;

Bests bestsOf(const Variants& variants, const GameKind& kind) {
    Bests bests;
    for (const auto& [variant, games] : variants)
        if (const std::optional<std::int64_t> best = totalsOf(games, kind).best)
            bests[variant] = *best;
    return bests;
}

/// Adds each variant's averages to `text` too.
JsonLine averagesOf(const Variants& variants, const GameKind& kind, std::string& text) {
    JsonLine all;
    for (const auto& [variant, games] : variants) {
        JsonLine averages;
        std::vector<std::string> texts;
        for (std::size_t index = 0; index < kind.measures.size(); ++index) {
            const Measure& measure = kind.measures[index];
            const std::optional<Average> average = averageOf(games, index);
            if (!average)
                continue;
            JsonLine both;
            both.addReal("mean", average->mean);
            averages.add(measure.key.c_str(), measure.hasBest ? both.addReal("best", average->best) : both);
            texts.push_back(measure.hasBest ? say("{} {} (best {})", measure.name,
                                                  measure.text(average->mean), measure.text(average->best))
                                            : say("{} {}", measure.name, measure.text(average->mean)));
        }
        if (texts.empty())
            continue;
        all.add(variant.c_str(), averages);
        text += "\n  " + say("An average win on {}: {}", kind.variantName(variant), joined(texts, ", "));
    }
    return all;
}

std::string totalsText(const Totals& totals, const Bests& bests, const GameKind& kind,
                       const Console& console) {
    std::string text =
        console.inked(kind.title, Ink::Bold) + "\n  " +
        sayCount("{} game, {} assisted", "{} games, {} assisted", totals.games, totals.assisted);
    if (totals.abandoned > 0)
        text += "\n  " + sayCount("{} more was given up", "{} more were given up", totals.abandoned);
    if (kind.canBeWon && totals.games > 0)
        text += "\n  " + say("Won {} ({:.0f}%). Streak {}, best streak {}", totals.wins,
                             totals.winRate() * 100, totals.streak, totals.bestStreak);
    for (const auto& [variant, score] : bests)
        text += "\n  " + say("Best on {}: {}", kind.variantName(variant), kind.scoreText(score));
    return text;
}

void showStatistics(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const std::string only = chosenGame(arguments, kinds);
    const Sides sides = sidesFrom(arguments, kinds);
    if (!sides.empty() && !only.empty() && kindOf(kinds, only).facets.empty())
        throw InputError(say("{} does not go with {}.", "--only", kindOf(kinds, only).title));
    const std::unique_ptr<store::Store> store = openStore();
    const store::History history(*store);
    const bool imported = arguments.has("--imported");
    constexpr int mostDays = 36'500;
    const std::optional<int> days = arguments.number("--days", 1, mostDays);
    const Day first = localToday() - std::chrono::days(days.value_or(1) - 1);
    const auto isTooOld = [&](std::int64_t playedAt) { return days && localDayOf(playedAt) < first; };
    if (const std::optional<std::string> path = arguments.text("--csv")) {
        std::vector<store::Listing> games = history.list({.game = only, .imported = imported});
        std::erase_if(games, [&](const store::Listing& game) {
            return !isOn(sides, game.record.summary) || isTooOld(game.record.playedAt);
        });
        const std::string csv = store::historyCsv(games);
        if (*path == "-") {
            console.report(JsonLine().add("csv", csv), trimmed(csv));
            return;
        }
        writeTextFile(*path, csv);
    }
    for (const GameKind& kind : kinds) {
        if (!only.empty() && kind.key != only)
            continue;
        std::vector<ResultRun> runs = history.results(kind, imported, sides);
        std::vector<Result> results;
        for (ResultRun& run : runs) {
            std::erase_if(run.results, [&](const Result& result) { return isTooOld(result.playedAt); });
            std::ranges::copy(run.results, std::back_inserter(results));
        }
        const Variants variants = byVariant(std::move(runs));
        const Totals totals = totalsOf(results, kind);
        const Bests bests = bestsOf(variants, kind);
        std::string text = totalsText(totals, bests, kind, console);
        const JsonLine averages = averagesOf(variants, kind, text);
        console.report(JsonLine()
                           .add("game", kind.key)
                           .add("games", totals.games)
                           .add("wins", totals.wins)
                           .add("losses", totals.losses)
                           .add("assisted", totals.assisted)
                           .add("abandoned", totals.abandoned)
                           .addReal("win_rate", totals.winRate())
                           .add("streak", totals.streak)
                           .add("best_streak", totals.bestStreak)
                           .add("bests", bests)
                           .add("averages", averages),
                       text);
    }
}

} // namespace

Command statisticsCommand(const Kinds& kinds) {
    return {"stats",
            say("Show totals, streaks and bests"),
            {"stats", "stats --game code --csv games.csv", "stats --game mines --only flagless,unpaused"},
            {{"--game", "GAME", say("Only this game")},
             {"--only", "WORDS", say("Only games that are all of these: {}", filterList(kinds))},
             {"--days", "N", say("Only the last N days")},
             {"--imported", "", say("The imported games, in place of your own")},
             {"--csv", "FILE", say("Also write a row for each game")}},
            [kinds](const Arguments& arguments, const Console& console) {
                showStatistics(arguments, console, kinds);
            }};
}

} // namespace parlor::cli

#include "cli/history.h"

#include "cli/records.h"
#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "play/daily.h"
#include "store/history_query.h"

#include <cmath>

namespace parlor::cli {
namespace {

using namespace terminal;
using Kinds = std::vector<GameKind>;

/// Such as "time<=60,bbbv>150".
std::map<std::string, store::Range> rangesFrom(const Arguments& arguments,
                                               const std::vector<std::string>& keys) {
    std::map<std::string, store::Range> ranges;
    const std::string text = replaced(lowerCase(arguments.text("--where").value_or("")), " ", "");
    for (const std::string_view condition : splitWords(text, ",")) {
        const std::size_t sign = std::min(condition.find_first_of("<=>"), condition.size());
        const std::size_t digits = std::min(condition.find_first_not_of("<=>", sign), condition.size());
        const std::string key(condition.substr(0, sign));
        const std::string_view relation = condition.substr(sign, digits - sign);
        const std::optional<double> value = parseReal(condition.substr(digits));
        if (!value || std::ranges::count(keys, key) == 0 ||
            std::ranges::count(std::array{"<", "<=", "=", ">=", ">"}, relation) == 0)
            arguments.refuse("--where", say(R"(conditions such as "time<=60", on: {})", joined(keys, ", ")));
        if (!relation.starts_with('<'))
            ranges[key].least = relation == ">" ? std::nextafter(*value, HUGE_VAL) : *value;
        if (!relation.starts_with('>'))
            ranges[key].most = relation == "<" ? std::nextafter(*value, -HUGE_VAL) : *value;
    }
    return ranges;
}

store::Query queryFrom(const Arguments& arguments, const Kinds& kinds) {
    store::Query query{{.game = chosenGame(arguments, kinds),
                        .variant = lowerCase(trimmed(arguments.text("--level").value_or(""))),
                        .imported = arguments.has("--imported")}};
    if (arguments.has("--outcome")) {
        query.filter.outcome = outcomeNamed(lowerCase(*arguments.text("--outcome")));
        if (query.filter.outcome.value_or(Outcome::Playing) == Outcome::Playing)
            arguments.refuse("--outcome", say("won, lost, finished or abandoned"));
    }
    if (arguments.has("--where") || arguments.has("--sort")) {
        if (query.filter.game.empty())
            throw InputError(say("--sort and --where need --game, since each game has its own figures."));
        const GameKind& kind = kindOf(kinds, query.filter.game);
        std::vector<std::string> keys;
        std::ranges::transform(store::sortableMeasures(kind), std::back_inserter(keys), &Measure::key);
        query.ranges = rangesFrom(arguments, keys);
        keys.insert(keys.begin(), {store::Query::byDate, store::Query::byLevel});
        query.sortBy = lowerCase(trimmed(arguments.text("--sort").value_or(store::Query::byDate)));
        if (std::ranges::count(keys, query.sortBy) == 0)
            arguments.refuse("--sort", say("one of: {}", joined(keys, ", ")));
        query.descending = store::bestIsHighest(query.sortBy, kind);
    }
    query.descending = query.descending != arguments.has("--reverse");
    return query;
}

/// An imported game's ID lists its mines, and is too long for a line.
std::string detailsOf(const Record& record, const GameKind& kind, const store::Query& query,
                      const play::DailyMarks& dailies) {
    std::vector<std::string> notes =
        record.assisted ? std::vector{say("assisted")} : notableSides(kind, record.summary.figures);
    if (const std::string mark = record.isChallenge() ? say("Challenge") : dailies.textOf(record);
        !mark.empty())
        notes.insert(notes.begin(), mark);
    if (record.imported || !query.isPlain())
        for (const auto& [name, value] : measureTexts(kind, record.summary))
            notes.push_back(say("{} {}", name, value));
    return (record.imported ? record.player : record.id) + "  " + joined(notes, ", ");
}

void listHistory(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const store::Query query = queryFrom(arguments, kinds);
    const std::unique_ptr<store::Store> store = openStore();
    const std::vector<store::Listing> games = store::select(store::History(*store), query, kinds);
    const play::DailyMarks dailies(*store);
    if (games.empty() && !console.json())
        console.print(query.filter.variant.empty() && query.ranges.empty() ? say("No finished games yet.")
                                                                           : say("No game fits the filter."));
    for (const auto& [number, record] : games) {
        if (std::ranges::count(kinds, record.game, &GameKind::key) == 0) {
            printWarning(say("Game {} is damaged: there is no game {}.", number, quotedText(record.game)));
            continue;
        }
        const GameKind& kind = kindOf(kinds, record.game);
        const Summary& summary = record.summary;
        console.report(JsonLine()
                           .add("number", number)
                           .add("game", record.game)
                           .add("id", record.id)
                           .add("outcome", keyOf(summary.outcome))
                           .addFlag("assisted", record.assisted)
                           .add("variant", summary.variant)
                           .add("score", summary.score)
                           .add("time_ms", record.time.count())
                           .add("played_at", record.playedAt)
                           .add("figures", summary.figures)
                           .addFlag("imported", record.imported)
                           .addFlag("daily", dailies.tryOf(record) != nullptr)
                           .add("player", record.player),
                       trimmed(fmt::format(
                           "#{:<5} {:<16}  {:<15} {:<22} {:<9} {:>10}  {}", number, dateText(record.playedAt),
                           kind.title, kind.variantName(summary.variant), outcomeText(kind, summary),
                           resultText(kind, summary), detailsOf(record, kind, query, dailies))));
    }
}

} // namespace

Command historyCommand(const Kinds& kinds) {
    return {"history",
            say("List the finished games, newest first"),
            {"history", "history --game mines --outcome won --json",
             "history --game mines --imported --level expert --sort bbbv_per_second --where 'bbbv>=150'"},
            {{"--game", "GAME", say("Only this game")},
             {"--outcome", "NAME", say("Only won, lost or finished games, or the abandoned ones")},
             {"--imported", "", say("The imported games, in place of your own")},
             {"--level", "NAME", say("Only this level or board, such as expert or 8x8x10")},
             {"--where", "CONDITIONS", say("Only games whose figures are within these bounds")},
             {"--sort", "KEY", say("The best first, by time or another figure, or by level")},
             {"--reverse", "", say("In the opposite order")}},
            [kinds](const Arguments& arguments, const Console& console) {
                listHistory(arguments, console, kinds);
            }};
}

} // namespace parlor::cli

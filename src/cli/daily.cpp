#include "cli/daily.h"

#include "cli/records.h"
#include "core/say.h"
#include "play/daily.h"

namespace parlor::cli {
namespace {

using namespace terminal;

void listDeals(const Arguments& arguments, const Console& console, const std::vector<GameKind>& kinds) {
    const std::optional<Day> day =
        arguments.has("--date") ? parseDay(*arguments.text("--date")) : localToday();
    if (!day)
        arguments.refuse("--date", say("a date such as 2026-03-01"));
    const std::unique_ptr<store::Store> store = openStore();
    store->flush(); // Waits for a store that another program holds.
    for (const GameKind& kind : kinds) {
        const std::string id = kind.daily.deal(*day).text();
        JsonLine object;
        object.add("game", kind.key).add("id", id).add("date", dayText(*day));
        if (const std::optional<store::DailyTry> tried = store->dailyTry(*day, kind.key))
            object.add("outcome", keyOf(tried->outcome))
                .addFlag("assisted", tried->assisted)
                .addFlag("late", tried->late)
                .add("score", tried->score)
                .add("time_ms", tried->time.count());
        console.report(object, fmt::format("{:<16} {}", kind.title, id));
    }
    if (const std::optional<std::string> line = play::dailyLine(*store, *day, kinds); line && !console.json())
        console.print('\n' + *line);
    if (play::bestDailyStreak(*store) > 0 && !console.json())
        console.print(play::streaksText(*store, localToday(), kinds));
}

} // namespace

Command dailyCommand(const std::vector<GameKind>& kinds) {
    return {"daily",
            say("Name the day's deals, which are the same for everyone"),
            {"daily", "daily --date 2026-03-01 --json"},
            {{"--date", "YYYY-MM-DD", say("The day (default: today, where you are)")}},
            [kinds](const Arguments& arguments, const Console& console) {
                listDeals(arguments, console, kinds);
            }};
}

} // namespace parlor::cli

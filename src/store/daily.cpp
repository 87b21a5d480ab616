#include "store/daily.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor::store {
namespace {

std::string resultSetting(Day day, const std::string& game) {
    return "daily." + dayText(day) + '.' + game;
}

/// Holds the day and the ID of the try that is open.
std::string openSetting(const std::string& game) {
    return "daily.open." + game;
}

} // namespace

std::optional<DailyTry> dailyTry(const Store& store, Day day, const std::string& game) {
    const std::string text = store.setting(resultSetting(day, game)).value_or("");
    const std::size_t space = text.find(' ');
    const std::optional<Outcome> outcome = outcomeNamed(text.substr(0, space));
    if (!outcome)
        return std::nullopt;
    const Figures figures(text.substr(space + 1));
    return DailyTry{*outcome, figures["assisted"] == 1, figures["score"].value_or(0),
                    Milliseconds(figures["time_ms"].value_or(0))};
}

void awaitDailyTry(Store& store, Day day, const Record& dealt) {
    store.set(openSetting(dealt.game), dayText(day) + ' ' + dealt.id);
}

std::optional<Day> dayTriedBy(const Store& store, const Record& record) {
    const std::string open = store.setting(openSetting(record.game)).value_or("");
    const std::vector<std::string_view> words = splitWords(open);
    return words.size() == 2 && words[1] == record.id ? parseDay(words[0]) : std::nullopt;
}

void noteDailyTry(Store& store, const Record& record) {
    const std::optional<Day> day = dayTriedBy(store, record);
    if (!day || record.steps.empty())
        return;
    const Outcome outcome = record.summary.outcome;
    const std::string setting = resultSetting(*day, record.game);
    if (outcome == Outcome::Playing) {
        if (!dailyTry(store, *day, record.game))
            store.set(setting, std::string(keyOf(outcome)));
        return;
    }
    Figures figures;
    figures.add("assisted", record.assisted ? 1 : 0)
        .add("score", record.summary.score)
        .add("time_ms", record.time.count());
    store.change({SetSetting{setting, std::string(keyOf(outcome)) + ' ' + figures.text()},
                  SetSetting{openSetting(record.game), ""}});
}

void closeDailyTry(Store& store, const Record& dealt) {
    if (dayTriedBy(store, dealt))
        store.set(openSetting(dealt.game), "");
}

int dailyStreak(const Store& store, Day today, std::span<const GameKind> kinds) {
    const auto counts = [&](Day day) {
        return std::ranges::any_of(kinds, [&](const GameKind& kind) {
            return dailyTry(store, day, kind.key).value_or(DailyTry()).counts();
        });
    };
    int streak = counts(today) ? 1 : 0;
    for (Day day = today - std::chrono::days(1); counts(day); day -= std::chrono::days(1))
        ++streak;
    return streak;
}

std::string dailyResultText(const DailyTry& tried, const GameKind& kind) {
    if (tried.outcome == Outcome::Playing)
        return say("Not finished");
    if (tried.outcome == Outcome::Lost)
        return outcomeText(tried.outcome);
    const std::string result =
        kind.daily.timeText ? kind.daily.timeText(tried.time) : kind.scoreText(tried.score);
    return tried.assisted ? say("{}, with help", result) : result;
}

std::string streakText(int days) {
    return sayCount("A streak of {} day", "A streak of {} days", days);
}

std::optional<std::string> dailyLine(const Store& store, Day day, std::span<const GameKind> kinds) {
    std::vector<std::string> parts{say("Parlor {}", dayText(day))};
    for (const GameKind& kind : kinds)
        if (const std::optional<DailyTry> tried = dailyTry(store, day, kind.key);
            tried && tried->outcome != Outcome::Playing)
            parts.push_back(say("{}: {}", kind.title, dailyResultText(*tried, kind)));
    if (parts.size() == 1)
        return std::nullopt;
    if (const int streak = dailyStreak(store, day, kinds); streak > 1)
        parts.push_back(streakText(streak));
    return joined(parts, " · ");
}

} // namespace parlor::store

#include "store/daily.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor::store {

std::optional<DailyTry> dailyTry(const Store& store, Day day, const std::string& game) {
    std::optional<DailyTry> tried = store.dailyTry(day, game);
    return tried && tried->outcome ? tried : std::nullopt;
}

void awaitDailyTry(Store& store, Day day, const Record& dealt) {
    store.change({DailyTry{day, dealt.game, dealt.id, true}});
}

std::optional<Day> dayTriedBy(const Store& store, const Record& record) {
    const std::optional<DailyTry> tried = store.openTry(record.id);
    return tried ? std::optional(tried->day) : std::nullopt;
}

void noteDailyTry(Store& store, const Record& record) {
    std::optional<DailyTry> tried = store.openTry(record.id);
    if (!tried || record.steps.empty() || tried->outcome == record.summary.outcome)
        return;
    tried->outcome = record.summary.outcome;
    if (tried->ended()) {
        tried->open = false;
        tried->assisted = record.assisted;
        tried->score = record.summary.score;
        tried->time = record.time;
    }
    store.change({*tried});
}

void closeDailyTry(Store& store, const Record& dealt) {
    if (std::optional<DailyTry> tried = store.openTry(dealt.id)) {
        tried->open = false;
        store.change({*tried});
    }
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
    if (!tried.ended())
        return say("Not finished");
    if (tried.outcome == Outcome::Lost)
        return outcomeText(Outcome::Lost);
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
        if (const std::optional<DailyTry> tried = dailyTry(store, day, kind.key); tried && tried->ended())
            parts.push_back(say("{}: {}", kind.title, dailyResultText(*tried, kind)));
    if (parts.size() == 1)
        return std::nullopt;
    if (const int streak = dailyStreak(store, day, kinds); streak > 1)
        parts.push_back(streakText(streak));
    return joined(parts, " · ");
}

} // namespace parlor::store

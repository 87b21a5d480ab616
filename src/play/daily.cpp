#include "play/daily.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor::play {

using store::DailyTry;
using store::Store;

int dailyStreak(const Store& store, Day today, std::span<const GameKind> kinds) {
    const auto counts = [&](Day day) {
        return std::ranges::any_of(kinds, [&](const GameKind& kind) {
            return store.dailyTry(day, kind.key).value_or(DailyTry()).counts();
        });
    };
    int streak = counts(today) ? 1 : 0;
    for (Day day = today - std::chrono::days(1); counts(day); day -= std::chrono::days(1))
        ++streak;
    return streak;
}

std::string dailyResultText(const DailyTry& tried, const GameKind& kind) {
    if (!tried.ended())
        return tried.open ? say("Not finished") : outcomeText(Outcome::Abandoned);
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
        if (const std::optional<DailyTry> tried = store.dailyTry(day, kind.key); tried && tried->ended())
            parts.push_back(say("{}: {}", kind.title, dailyResultText(*tried, kind)));
    if (parts.size() == 1)
        return std::nullopt;
    if (const int streak = dailyStreak(store, day, kinds); streak > 1)
        parts.push_back(streakText(streak));
    return joined(parts, " · ");
}

std::string dailyName(Day day, Day today) {
    return day == today ? say("Today's deal") : say("The deal of {}", dayText(day));
}

std::string unfinishedName(const Store& store, const GameKind& kind, const store::PackedGame& game,
                           Day today) {
    const std::optional<DailyTry> tried = store.openTry(game.header.id, game.claim);
    return tried ? dailyName(tried->day, today) : dealName(kind, game.header);
}

} // namespace parlor::play

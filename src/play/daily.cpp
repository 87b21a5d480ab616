#include "play/daily.h"

#include "core/say.h"
#include "core/text.h"
#include "play/challenge.h"

#include <algorithm>

namespace parlor::play {

using store::DailyTry;
using store::Store;

bool dayCounts(const Store& store, Day day, std::span<const GameKind> kinds) {
    return std::ranges::any_of(kinds, [&](const GameKind& kind) {
        return store.dailyTry(day, kind.key).value_or(DailyTry()).counts();
    });
}

int dailyStreak(const Store& store, Day today, std::span<const GameKind> kinds) {
    const auto counts = [&](Day day) { return dayCounts(store, day, kinds); };
    int streak = counts(today) ? 1 : 0;
    for (Day day = today - std::chrono::days(1); counts(day); day -= std::chrono::days(1))
        ++streak;
    return streak;
}

int bestDailyStreak(const Store& store) {
    int best = 0;
    int streak = 0;
    std::optional<Day> last;
    for (const DailyTry& tried : store.dailyTries()) {
        if (!tried.counts() || tried.day == last)
            continue;
        streak = tried.day - std::chrono::days(1) == last ? streak + 1 : 1;
        best = std::max(best, streak);
        last = tried.day;
    }
    return best;
}

const GameKind* nextDaily(const Store& store, Day day, std::span<const GameKind> kinds) {
    const auto next = std::ranges::find_if(kinds, [&](const GameKind& kind) {
        const std::optional<DailyTry> tried = store.dailyTry(day, kind.key);
        return !tried || (tried->open && !tried->ended());
    });
    return next == kinds.end() ? nullptr : &*next;
}

DailyMarks::DailyMarks(const Store& store) {
    for (const DailyTry& tried : store.dailyTries())
        if (tried.ended())
            byDeal_.emplace(tried.gameId, tried);
}

const DailyTry* DailyMarks::tryOf(const Record& record) const {
    for (auto [each, end] = byDeal_.equal_range(record.id); each != end && !record.imported; ++each)
        if (showingOf(each->second) == showingOf(record))
            return &each->second;
    return nullptr;
}

std::string DailyMarks::textOf(const Record& record) const {
    const DailyTry* tried = tryOf(record);
    if (tried == nullptr)
        return {};
    return tried->late ? say("{}, late", say("Daily")) : say("Daily");
}

std::string dailyResultText(const DailyTry& tried, const GameKind& kind) {
    if (!tried.ended())
        return tried.open ? say("Not finished") : outcomeText(Outcome::Abandoned);
    const std::string result = showingText(showingOf(tried), kind);
    return tried.late ? say("{}, late", result) : result;
}

NamedText streakFigure(int days) {
    return {say("Streak"), sayCount("{} day", "{} days", days)};
}

std::string streaksText(const Store& store, Day today, std::span<const GameKind> kinds) {
    return say("Your streak: {}. Your best: {}.", streakFigure(dailyStreak(store, today, kinds)).value,
               streakFigure(bestDailyStreak(store)).value);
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

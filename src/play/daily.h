#pragma once

#include "core/day.h"
#include "store/store.h"

// What the first tries at the days' deals add up to.
namespace parlor::play {

bool dayCounts(const store::Store& store, Day day, std::span<const GameKind> kinds);
/// The days in a row with a try that counts, up to this one. A day that has none yet does not end the streak.
int dailyStreak(const store::Store& store, Day today, std::span<const GameKind> kinds);
int bestDailyStreak(const store::Store& store);
/// The first game whose deal of that day is still to be played, if any.
const GameKind* nextDaily(const store::Store& store, Day day, std::span<const GameKind> kinds);

/// Tells which games of the history were first tries at a day's deal.
class DailyMarks {
public:
    DailyMarks() = default;
    explicit DailyMarks(const store::Store& store);

    /// Null for any other game.
    const store::DailyTry* tryOf(const Record& record) const;
    /// "Daily" or "Daily, late". Empty for any other game.
    std::string textOf(const Record& record) const;

private:
    std::multimap<std::string, store::DailyTry> byDeal_;
};

/// "48.2 s", "Not finished", "812, late".
std::string dailyResultText(const store::DailyTry& tried, const GameKind& kind);
std::string streakText(int days);
NamedText streakFigure(int days);
/// The streak and the best one, in a sentence each.
std::string streaksText(const store::Store& store, Day today, std::span<const GameKind> kinds);
/// All of a day's results and the streak, to send to a friend. Nothing if there is no result.
std::optional<std::string> dailyLine(const store::Store& store, Day day, std::span<const GameKind> kinds);
/// "Today's deal", or the deal of another day by its date.
std::string dailyName(Day day, Day today);

/// "Expert", "Puzzle 7", "Today's deal".
std::string unfinishedName(const store::Store& store, const GameKind& kind, const store::PackedGame& game,
                           Day today);

} // namespace parlor::play

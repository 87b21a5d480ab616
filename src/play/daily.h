#pragma once

#include "core/day.h"
#include "store/store.h"

// What the first tries at the days' deals add up to.
namespace parlor::play {

/// The days in a row with a try that counts, up to this one. A day that has none yet does not end the streak.
int dailyStreak(const store::Store& store, Day today, std::span<const GameKind> kinds);

/// "48.2 s", "Lost", "812, with help". It tells nothing about the deal.
std::string dailyResultText(const store::DailyTry& tried, const GameKind& kind);
std::string streakText(int days);
/// All of a day's results and the streak, to send to a friend. Nothing if there is no result.
std::optional<std::string> dailyLine(const store::Store& store, Day day, std::span<const GameKind> kinds);
/// "Today's deal", or the deal of another day by its date.
std::string dailyName(Day day, Day today);

/// "Expert", "Puzzle 7", "Today's deal".
std::string unfinishedName(const store::Store& store, const GameKind& kind, const store::PackedGame& game,
                           Day today);

} // namespace parlor::play

#pragma once

#include "core/day.h"
#include "store/store.h"

// The player's first try at each day's deals. A try begins with its first move.
namespace parlor::store {

/// Nothing before its first move.
std::optional<DailyTry> dailyTry(const Store& store, Day day, const std::string& game);

/// The game that has just been dealt is the first try at that day's deal.
void awaitDailyTry(Store& store, Day day, const Record& dealt);
/// The day whose first try this unfinished game is.
std::optional<Day> dayTriedBy(const Store& store, const Record& record);
/// Call when a game is saved.
void noteDailyTry(Store& store, const Record& record);
/// Call when a game is dealt. If a try at that deal was open, this is no longer the first.
void closeDailyTry(Store& store, const Record& dealt);

/// The days in a row with a try that counts, up to this one. A day that has none yet does not end the streak.
int dailyStreak(const Store& store, Day today, std::span<const GameKind> kinds);

/// "48.2 s", "Lost", "812, with help". It tells nothing about the deal.
std::string dailyResultText(const DailyTry& tried, const GameKind& kind);
std::string streakText(int days);
/// All of a day's results and the streak, to send to a friend. Nothing if there is no result.
std::optional<std::string> dailyLine(const Store& store, Day day, std::span<const GameKind> kinds);

} // namespace parlor::store

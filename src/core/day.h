#pragma once

#include "core/random.h"

#include <chrono>
#include <optional>

namespace parlor {

/// A date of the calendar, in no time zone.
using Day = std::chrono::sys_days;

Day localToday();
/// "2026-03-01", and nothing for what is no such date.
std::optional<Day> parseDay(std::string_view text);
std::string dayText(Day day);

/// The source of a game's seeds for that day. What it gives must never change.
Random seedsOf(Day day, std::string_view game);

} // namespace parlor

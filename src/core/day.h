#pragma once

#include "core/random.h"

#include <chrono>
#include <optional>

namespace parlor {

/// A date of the calendar, in no time zone.
using Day = std::chrono::sys_days;

/// Of a moment in milliseconds since 1970.
Day localDayOf(std::int64_t moment);
Day localToday();
/// Parses a date such as "2026-03-01". Returns nothing if it is not a valid date.
std::optional<Day> parseDay(std::string_view text);
std::string dayText(Day day);

/// The generator of a game's daily seeds. Its output must never change, or past daily deals would.
Random seedsOf(Day day, std::string_view game);

} // namespace parlor

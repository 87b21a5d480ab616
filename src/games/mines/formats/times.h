#pragma once

#include "core/stopwatch.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::mines {

/// "11.5", "-0.083" or "4,07". Digits after the thousandths are dropped.
std::optional<Milliseconds> parseSeconds(std::string_view text);

struct CalendarTime {
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
};

// These give milliseconds since 1970, or 0 for what is no likely date.

/// A file that names no zone is taken as local, so that History shows the time that the player saw.
std::int64_t localTimestamp(const CalendarTime& time);
/// Takes seconds, milliseconds or microseconds since 1970.
std::int64_t epochTimestamp(std::uint64_t count);
/// Takes such a count, ISO 8601, or Arbiter's "17.4.2018.19:45:57:5503".
std::int64_t parseTimestamp(std::string_view text);

/// ISO 8601, in UTC.
std::string timestampText(std::int64_t timestamp);

} // namespace parlor::mines

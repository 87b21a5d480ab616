#include "core/day.h"

#include "core/system/process.h"
#include "core/text.h"

#include <fmt/core.h>

#include <ctime>

namespace parlor {

using namespace std::chrono;

Day localDayOf(std::int64_t moment) {
    const std::tm local = localTime(static_cast<std::time_t>(moment / 1000));
    return year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

Day localToday() {
    return localDayOf(std::int64_t{1000} * std::time(nullptr));
}

std::optional<Day> parseDay(std::string_view text) {
    text = trimmed(text);
    if (text.size() != 10)
        return std::nullopt;
    const auto numberAt = [&](std::size_t start, std::size_t digits) {
        return static_cast<int>(parseUnsigned(text.substr(start, digits)).value_or(0));
    };
    const year_month_day date = year(numberAt(0, 4)) / numberAt(5, 2) / numberAt(8, 2);
    // Formatting the date again and comparing rejects wrong separators and stray characters.
    return date.ok() && dayText(date) == text ? std::optional<Day>(date) : std::nullopt;
}

std::string dayText(Day day) {
    const year_month_day date = day;
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

Random seedsOf(Day day, std::string_view game) {
    auto seed = static_cast<Seed>(day.time_since_epoch().count());
    for (const char letter : game)
        seed = seed * 256 + static_cast<unsigned char>(letter);
    return Random(seed);
}

} // namespace parlor

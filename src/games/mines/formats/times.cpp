#include "games/mines/formats/times.h"

#include "core/day.h"
#include "core/text.h"

#include <fmt/core.h>

#include <ctime>

namespace parlor::mines {
namespace {

constexpr int firstYear = 1990;
constexpr int lastYear = 2199;

std::optional<std::tm> fieldsOf(const CalendarTime& time) {
    const auto within = [](int value, int least, int most) { return value >= least && value <= most; };
    if (!within(time.year, firstYear, lastYear) || !within(time.month, 1, 12) || !within(time.day, 1, 31) ||
        !within(time.hour, 0, 23) || !within(time.minute, 0, 59) || !within(time.second, 0, 60))
        return std::nullopt;
    return std::tm{.tm_sec = time.second,
                   .tm_min = time.minute,
                   .tm_hour = time.hour,
                   .tm_mday = time.day,
                   .tm_mon = time.month - 1,
                   .tm_year = time.year - 1900,
                   .tm_isdst = -1};
}

/// "Z", "+08:00" or "-0500", as minutes ahead of UTC.
std::optional<int> parseZone(std::string_view zone) {
    if (zone == "Z")
        return 0;
    if (zone.size() < 3)
        return std::nullopt;
    const int minutes = parseInt(zone.substr(1, 2)).value_or(0) * 60 +
                        (zone.size() > 3 ? parseInt(zone.substr(zone.size() - 2)).value_or(0) : 0);
    return zone.front() == '-' ? -minutes : minutes;
}

} // namespace

std::optional<Milliseconds> parseSeconds(std::string_view text) {
    constexpr std::uint64_t mostSeconds = 999'999'999'999;
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    const std::size_t point = std::min(text.find_first_of(".,"), text.size());
    const std::optional<std::uint64_t> seconds = parseUnsigned(text.substr(0, point));
    std::string fraction(text.substr(std::min(point + 1, text.size())));
    if (!seconds || *seconds > mostSeconds || fraction.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    fraction.resize(3, '0');
    const Milliseconds time(*seconds * 1000 + parseUnsigned(fraction).value_or(0));
    return negative ? -time : time;
}

std::int64_t localTimestamp(const CalendarTime& time) {
    std::optional<std::tm> fields = fieldsOf(time);
    return fields ? std::int64_t{std::mktime(&*fields)} * 1000 : 0;
}

std::int64_t epochTimestamp(std::uint64_t count) {
    constexpr std::uint64_t earliest = 631'152'000'000; // The start of `firstYear`.
    constexpr std::uint64_t latest = 7'258'118'400'000; // The end of `lastYear`.
    for (const std::uint64_t time : {count < latest ? count * 1000 : 0, count, count / 1000})
        if (time >= earliest && time < latest)
            return static_cast<std::int64_t>(time);
    return 0;
}

std::int64_t parseTimestamp(std::string_view text) {
    constexpr std::size_t longest = 64;
    text = trimmed(text).substr(0, longest);
    if (const std::optional<std::uint64_t> count = parseUnsigned(text))
        return epochTimestamp(*count);
    const std::size_t zoneStart = std::min(text.find_first_of("Z+-", text.find(':')), text.size());
    const std::vector<std::string_view> words = splitWords(text.substr(0, zoneStart), "-./:T");
    const auto number = [&](std::size_t index) {
        return index < words.size() ? parseInt(words[index]).value_or(-1) : 0;
    };
    CalendarTime time{number(0), number(1), number(2), number(3), number(4), number(5)};
    if (time.year < firstYear && text.find('/') == std::string_view::npos) // "1/2/2024" has two readings.
        std::swap(time.year, time.day);
    const std::optional<int> zone = parseZone(text.substr(zoneStart));
    if (!zone || !fieldsOf(time))
        return localTimestamp(time);
    using namespace std::chrono;
    const auto moment = sys_days(year(time.year) / time.month / time.day) + hours(time.hour) +
                        minutes(time.minute - *zone) + seconds(time.second);
    return Milliseconds(moment.time_since_epoch()).count();
}

std::string timestampText(std::int64_t timestamp) {
    using namespace std::chrono;
    const sys_seconds moment{seconds(timestamp / 1000)};
    const Day date = floor<days>(moment);
    const hh_mm_ss time(moment - date);
    return fmt::format("{}T{:02}:{:02}:{:02}Z", dayText(date), time.hours().count(), time.minutes().count(),
                       time.seconds().count());
}

} // namespace parlor::mines

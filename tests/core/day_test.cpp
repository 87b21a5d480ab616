#include "core/day.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

TEST(Day, ReadsOnlyRealDatesInFull) {
    EXPECT_EQ(parseDay("1970-01-02")->time_since_epoch().count(), 1);
    for (const char* text : {"2024-02-29", "1969-12-31", "9999-12-31"})
        EXPECT_EQ(dayText(*parseDay(text)), text);
    for (const char* text : {"2026-02-29", "2026-13-01", "2026-1-1", "01-03-2026", "2026/03/01",
                             "2026-03-257", "12026-03-01", "today", ""})
        EXPECT_FALSE(parseDay(text)) << text;
}

} // namespace
} // namespace parlor

#include "core/say.h"
#include "core/stopwatch.h"
#include "core/text.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

TEST(Text, TrimsAndSplitsAtUnicodeSpacesToo) {
    EXPECT_EQ(trimmed("\uFEFF \u00A0W\t\u200B"), "W");
    EXPECT_THAT(splitWords(" open\u00A03,4 ", ","), testing::ElementsAre("open", "3", "4"));
}

TEST(Text, ReadsNumbersAsDecimalOnly) {
    EXPECT_EQ(parseInt("010"), 10);
    EXPECT_EQ(parseInt("-3"), -3);
    for (const char* text : {"", "0x10", "1.5", "3 ", "99999999999"})
        EXPECT_FALSE(parseInt(text)) << text;
    EXPECT_FALSE(parseUnsigned("-1"));
}

TEST(Text, QuotesWithoutControlCharactersOrHalfALetter) {
    EXPECT_EQ(quotedText("a\x1B[m"), "\"a?[m\"");
    EXPECT_EQ(quotedText(std::string(39, 'a') + "é!"), '"' + std::string(39, 'a') + "...\"");
}

TEST(Text, WritesFigures) {
    EXPECT_EQ(groupedNumber(999), "999");
    EXPECT_EQ(groupedNumber(-123456), "-123,456");
    EXPECT_EQ(secondsText(Milliseconds(94'099), 1), "94.0 s");
    EXPECT_EQ(secondsText(Milliseconds(7), 3), "0.007 s");
}

TEST(Text, SaysPluralsAndLeavesBracesInValuesAlone) {
    EXPECT_EQ(sayCount("{} mine", "{} mines", 1), "1 mine");
    EXPECT_EQ(sayCount("{} mine", "{} mines", 0), "0 mines");
    EXPECT_EQ(say("Name: {}", "{}%s"), "Name: {}%s");
}

} // namespace
} // namespace parlor

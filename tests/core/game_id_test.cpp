#include "core/game_id.h"
#include "support/files.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace parlor {
namespace {

using test::errorOf;
using testing::HasSubstr;

GameId example() {
    return IdWriter("mines", 1).number(3).number(200).finish(0x1234567890AB);
}

RC_GTEST_PROP(GameId, GivesBackItsNumbersAndSeed, (std::uint16_t first, std::uint8_t second, Seed seed)) {
    const std::string text = IdWriter("game", 1).number(first).number(second).finish(seed).text();
    IdReader reader(GameId::parse(text), "game", 1);
    RC_ASSERT(reader.number(0, 65535) == first);
    RC_ASSERT(reader.number(0, 255) == second);
    RC_ASSERT(reader.finish() == seed);
}

TEST(GameId, IsOneWordOfLettersAndDigits) {
    EXPECT_THAT(example().text(), testing::StartsWith("mines1"));
    EXPECT_EQ(example().text().find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz"), std::string::npos);
}

TEST(GameId, IgnoresCaseSpaceAndLettersThatPassForDigits) {
    EXPECT_EQ(GameId::parse(" \tMINES11S212\r\n"), GameId::parse("mines11s212"));
    EXPECT_EQ(GameId::parse("mines1ls2I2"), GameId::parse("mines11s212"));
}

TEST(GameId, CatchesEveryWrongCharacterAndEverySwapOfNeighbours) {
    const std::string right = example().text();
    for (std::size_t at = 6; at < right.size(); ++at) {
        std::string wrong = right;
        for (const char other : std::string("0123456789abcdefghjkmnpqrstuvwxyz")) {
            wrong[at] = other;
            EXPECT_EQ(errorOf([&] { GameId::parse(wrong); }) == "(accepted)", wrong == right) << wrong;
        }
        wrong = right;
        std::swap(wrong[at], wrong[at - 1]);
        EXPECT_EQ(errorOf([&] { GameId::parse(wrong); }) == "(accepted)", wrong == right) << wrong;
    }
}

TEST(GameId, RefusesWhatIsNoId) {
    for (const char* text : {"", "mines", "mines1", "12345", "mines1 abc", "level1.csv"})
        EXPECT_THAT(errorOf([&] { GameId::parse(text); }), HasSubstr("is not a game ID")) << text;
}

TEST(GameId, RefusesANewerVersionAndNumbersOutOfRange) {
    EXPECT_THAT(errorOf([] { IdReader(IdWriter("mines", 2).finish(1), "mines", 1).finish(); }),
                HasSubstr("newer Parlor"));
    EXPECT_THAT(errorOf([] { IdReader(example(), "mines", 1).number(0, 2); }), HasSubstr("names no deal"));
}

} // namespace
} // namespace parlor

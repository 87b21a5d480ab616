#include "games/code/rules/game.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor::code {
namespace {

std::string signs(const std::string& secret, const std::string& guess) {
    return signsOf(answerTo(parseCode(secret, {0, 10}), parseCode(guess, {0, 10})),
                   static_cast<int>(secret.size()));
}

TEST(CodeRules, EverySecretIsEquallyLikelyRepeatsIncluded) {
    std::map<Code, int> counts;
    for (Seed seed = 0; seed < 10'800; ++seed) {
        Game game({3, {1, 3}, 1}, seed);
        game.play(Code{0, 0, 0});
        ++counts[*game.shownSecret()];
    }
    EXPECT_EQ(counts.size(), 27U);
    for (const auto& [secret, count] : counts)
        EXPECT_NEAR(count, 400, 80);
}

TEST(CodeRules, AnAnswerMatchesEachSymbolOnceExactFirst) {
    EXPECT_EQ(signs("4201", "2501"), "OOX-");
    EXPECT_EQ(signs("0011", "1000"), "OXX-");
    EXPECT_EQ(signs("0123", "1111"), "O---");
    EXPECT_EQ(signs("012345", "501234"), "XXXXXX");
}

TEST(CodeRules, ARangeOfKValuesIsTheFirstKLetters) {
    EXPECT_EQ(rangeText({0, 6}, Notation::Letters), "A-F");
    EXPECT_EQ(rangeText({1, 3}, Notation::Letters), "A-C");
    EXPECT_EQ(rangeText({1, 9}, Notation::Digits), "1-9");
    EXPECT_EQ(parseCode("1 2, 3", {1, 3}), parseCode("aBc", {1, 3}));
    EXPECT_EQ(test::errorOf([] {
                  parseCode("120", {1, 3});
              }),
              R"(Symbol 3 of "120" is not one of A-C or 1-3.)");
}

TEST(CodeRules, TheLastGuessCanStillWinAndTheSecretShowsOnlyAtTheEnd) {
    const Code secret{1, 4, 2, 5};
    for (const auto& [last, outcome] : {std::pair{secret, Outcome::Won}, {Code{0, 0, 0, 0}, Outcome::Lost}}) {
        Game game({.guesses = 5}, 1);
        for (int guess = 0; guess < 4; ++guess)
            game.play(Code{0, 0, 0, 0});
        EXPECT_FALSE(game.shownSecret());
        game.play(last);
        EXPECT_EQ(game.outcome(), outcome);
        EXPECT_EQ(game.shownSecret(), secret);
    }
}

TEST(CodeRules, RefusesAGuessOfTheWrongLengthOrRange) {
    EXPECT_EQ(Game({}, 1).refusal(Code{}), Refusal::WrongLength);
    EXPECT_EQ(Game({}, 1).refusal(Code{0, 0, 0, 0, 0}), Refusal::WrongLength);
    EXPECT_EQ(Game({}, 1).refusal(Code{0, 0, 0, 6}), Refusal::OutOfRange);
}

TEST(CodeRules, AnswersReadInEveryNotation) {
    for (const char* text : {"1,2",
                             "1 2",
                             "OXX-",
                             "xxo",
                             "BWW",
                             "w b w .",
                             "●○○",
                             "1A2B",
                             "2b 1a",
                             "1b2w",
                             "2W, 1B",
                             "1B2C",
                             "1R2W",
                             "RWW",
                             "🔴⚪⚪",
                             "⬛⬜⬜",
                             "🟩🟨🟨⬛",
                             "(1,2)",
                             "1/2",
                             "B1W2",
                             "1 black 2 whites"})
        EXPECT_EQ(parseAnswer(text), (Answer{1, 2})) << text;
    for (const auto& [text, answer] : {std::pair{"2b0w", Answer{2, 0}},
                                       {"2A", {2, 0}},
                                       {"BB", {2, 0}},
                                       {"0A2B", {0, 2}},
                                       {"2W", {0, 2}},
                                       {"0B", {0, 0}},
                                       {"none", {0, 0}},
                                       {"----", {0, 0}}})
        EXPECT_EQ(parseAnswer(text), answer) << text;
    EXPECT_THAT(test::errorOf([] { parseAnswer("2B"); }), testing::HasSubstr("Write 2B0W or 0A2B"));
    for (const char* text : {"", "1A2W", "1A1A", "OW", "12", "1A2", "A1B"})
        EXPECT_THAT(test::errorOf([&] { parseAnswer(text); }), testing::HasSubstr("is no answer")) << text;
}

} // namespace
} // namespace parlor::code

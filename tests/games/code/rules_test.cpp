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

} // namespace
} // namespace parlor::code

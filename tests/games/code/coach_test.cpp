#include "games/code/coach/dealer.h"
#include "games/code/words/verdicts.h"

#include <gmock/gmock.h>

namespace parlor::code {
namespace {

using testing::HasSubstr;

const Wording letters({0, 6}, Notation::Letters);

Situation situationAfter(const std::vector<std::pair<std::string, Answer>>& rows,
                         int guessesLeft = unlimited) {
    Situation situation{{}, {}, guessesLeft};
    for (const auto& [guess, answer] : rows)
        situation.rows.push_back({parseCode(guess, {}), answer});
    return situation;
}

std::vector<Row> chosen(const std::vector<Row>& rows, RowSet set) {
    std::vector<Row> some;
    for (const int row : rowsIn(set))
        some.push_back(rows[row]);
    return some;
}

/// The secret is BECF.
std::vector<Judgement> judged(const std::vector<std::string>& guesses, int allowed = 10) {
    std::vector<Step> steps;
    for (const std::string& guess : guesses)
        steps.push_back({{}, guess});
    return judgeGuesses(Game({4, {0, 6}, allowed}, 1), steps, {});
}

TEST(CodeCoach, SaysWhatIsStillPossible) {
    const Situation situation = situationAfter({{"CDEF", {0, 2}}, {"AABB", {0, 0}}});
    EXPECT_EQ(Adviser({}).possibilitiesIn(situation).known.places[0], 0b111000U);
}

TEST(CodeCoach, NamesTheRowsThatConflict) {
    const Conflict conflict =
        Adviser({})
            .possibilitiesIn(situationAfter({{"AABB", {0, 0}}, {"CCDD", {1, 0}}, {"AAAA", {1, 0}}}))
            .conflict.value();
    EXPECT_EQ(conflictText(conflict), "No code gives all the answers in rows 1 and 3. One of them is wrong.");
}

TEST(CodeCoach, ExplainsAGuessThatCannotBeTheSecret) {
    const Situation situation = situationAfter({{"AAAB", {3, 0}}, {"AAAA", {3, 0}}});
    const Advice advice = Adviser({}).adviseOn(situation, {});
    EXPECT_EQ(advice.best.cost, 9);
    EXPECT_THAT(letters.adviceText(advice, 8),
                testing::Contains(
                    HasSubstr("It cannot be the secret, but a code that can be makes at most 2 groups.")));
}

TEST(CodeCoach, FirstKeepsTheMostSecretsWithinTheGuessesLeft) {
    const Advice advice = Adviser({}).adviseOn(situationAfter({{"AABC", {1, 1}}}, 2), {});
    EXPECT_EQ(advice.best.codes() - *advice.best.cost / missed, advice.best.parts());
    EXPECT_TRUE(Adviser({}).adviseOn(situationAfter({{"AAAB", {3, 0}}}, 1), {}).best.mayWin);
    for (Seed seed = 0; seed < 40; ++seed) {
        Game game({4, {0, 6}, 5}, seed);
        for (Adviser adviser({}); game.outcome() == Outcome::Playing;)
            game.play(adviser.adviseOn(situationOf(game), {}).best.guess);
        EXPECT_EQ(game.outcome(), Outcome::Won);
    }
}

TEST(CodeCoach, TheFirstHintOnSixPlacesOfFourHasTheProvedTotal) {
    const Settings settings{6, {0, 4}, 10};
    EXPECT_EQ(Adviser(settings).adviseOn({settings, {}}, {}).best.cost, 17281);
}

TEST(CodeCoach, BreaksTheLargestSetting) {
    Game game({6, {0, 10}, 10}, 3);
    for (Adviser adviser(game.settings()); game.outcome() == Outcome::Playing;)
        game.play(adviser.adviseOn(situationOf(game), {.threads = 2}).best.guess);
    EXPECT_EQ(game.outcome(), Outcome::Won);
}

TEST(CodeReview, EquallyGoodGuessesGradeTheSameWhateverTheirLuck) {
    const std::vector<Judgement> all = judged({"AABC", "undo", "FEDD", "undo", "AABB", "undo", "CFFC"});
    EXPECT_EQ(all[0].skill(), 100);
    EXPECT_EQ(all[1].skill(), 100);
    EXPECT_LT(all[2].skill(), 100);
    EXPECT_EQ(all[2].skill(), all[3].skill());
    EXPECT_NE(all[2].luck(), all[3].luck());
}

TEST(CodeReview, TellsALuckyWinFromAWastedGuess) {
    const std::vector<Judgement> all = judged({"AAAA", "AAAA", "BECF"});
    EXPECT_EQ(std::pair(all[0].played.codes(), all[0].after()), std::pair(1296, 625));
    EXPECT_EQ(std::pair(all[1].skill(), all[1].luck()), std::pair(0, 50));
    EXPECT_EQ(all[2].luck(), 100);
    const Review review = reviewOf(all, letters, Mode::Break);
    EXPECT_THAT(review.verdicts[1].text,
                HasSubstr(R"(If AAAA were the secret, row 1 would have got "OOOO", and it got "----".)"));
    EXPECT_THAT(review.verdicts[2].text, HasSubstr("1 in 625"));
    EXPECT_EQ(judged({"BECA", "AAAA"}, 2)[1].skill(), 0) << "A last guess that cannot win.";
}

TEST(CodeReview, LuckIsNamedOnlyWhereItsFiguresBearItOut) {
    Judgement judgement{.played = {.guess = parseCode("ABCD", {}), .mayWin = true, .cost = 3},
                        .answer = {2, 2}};
    judgement.played.sizes[slotOf({2, 2})] = judgement.played.sizes[slotOf({4, 0})] = 1;
    judgement.best = judgement.played;
    EXPECT_EQ(reviewOf({&judgement, 1}, letters, Mode::Break).verdicts[0].text,
              "No guess was better than ABCD. Its answer settled the code.");
    EXPECT_THAT(reviewOf(judged({"BECF"}), letters, Mode::Answer).summary,
                HasSubstr("Parlor made the guesses"));
}

TEST(CodeDeduce, TheGivenRowsLeaveOneCodeAndNoneIsSpare) {
    for (Seed seed = 0; seed < 60; ++seed) {
        const Settings settings{3 + static_cast<int>(seed % 3),
                                {0, seed % 2 == 0 ? 2 + static_cast<int>(seed % 7) : 7},
                                10,
                                seed % 2 == 0,
                                Mode::Deduce};
        Game game = dealGame(settings, seed);
        const Space space(settings);
        ASSERT_EQ(space.fitting(game.rows()).size(), 1U);
        for (int row = 0; row < game.givenCount(); ++row)
            EXPECT_GT(space.fitting(chosen(game.rows(), ((1U << game.givenCount()) - 1) ^ 1U << row)).size(),
                      1U);
        EXPECT_EQ(Game::fromId(game.id()), game);
        game.play(space.unpacked(space.fitting(game.rows())[0]));
        EXPECT_EQ(game.outcome(), Outcome::Won);
    }
}

} // namespace
} // namespace parlor::code

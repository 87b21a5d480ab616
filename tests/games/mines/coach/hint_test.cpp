#include "games/mines/coach/positions.h"
#include "games/mines/words/hints.h"

#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

Hint hintOn(const Position& position) {
    Solver solver;
    return hintFor(position, solver.analyze(position), solver, {FirstClick::Safe});
}

TEST(MinesHints, NamesTheFourPatternsAndTheCount) {
    const Hint oneOne = hintOn(drawn(3, {"HHHHH", "HHHHH", "11HHH"}));
    EXPECT_EQ(explanationOf(oneOne),
              "The 1-1 pattern. Wherever the 1 at 0,2 gets its mine, it also touches the 1 at 1,2. That is "
              "all 1,2 needs, so the rest around 1,2 is safe. Open 2,1.");
    EXPECT_THAT(explanationOf(hintOn(drawn(5, {"HHHHHH", "HHHHHH", "H123HH"}))),
                HasSubstr("The 1-2 pattern"));

    const Hint three = hintOn(drawn(4, {"HHHHHHH", "HHHHHHH", "H11211H"}));
    EXPECT_EQ(three.deduction->pattern, Pattern::OneTwoOne);
    EXPECT_THAT(three.deduction->steps.back().mines, UnorderedElementsAre(Cell{2, 1}, Cell{4, 1}));
    EXPECT_THAT(explanationOf(three), HasSubstr("The 1-2-1 pattern"));
    const Hint four = hintOn(drawn(6, {"HHHHHHHH", "HHHHHHHH", "H112211H"}));
    EXPECT_THAT(four.deduction->steps.back().mines, UnorderedElementsAre(Cell{3, 1}, Cell{4, 1}));
    EXPECT_THAT(explanationOf(four), HasSubstr("The 1-2-2-1 pattern"));

    EXPECT_EQ(explanationOf(hintOn(drawn(1, {"1HH", "HHH"}))),
              "The mine count. There is just 1 mine. The 1 at 0,0 has 1 mine in the cells 1,0; 0,1 and 1,1. "
              "That takes "
              "all that is left, so every other covered cell is safe. Open 2,0.");
}

TEST(MinesHints, BuildOnProvedFlagsAndNameAReducedPattern) {
    EXPECT_EQ(explanationOf(hintOn(drawn(3, {"HHHH", "F1HH", "11HH"}))),
              "The 1 at 1,1 has its mine flagged, so the rest around it is safe. Open 0,0.");
    const Hint reduced = hintOn(drawn(6, {"HHHHHHH", "HHHHHHH", "1112321", "0001F10", "0001110"}));
    EXPECT_THAT(explanationOf(reduced), testing::StartsWith("A 2-3-2 that is a 1-2-1."));
    EXPECT_EQ(reduced.deduction.value().steps.size(), 1U);
}

TEST(MinesHints, ACornerIsShownAsAGroupOnEachWall) {
    const Hint hint = hintOn(drawn(6, {"HHHHH", "HHHHH", "122HH", "002HH", "001HH"}));
    const std::vector<Inference>& steps = hint.deduction.value().steps;
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_THAT(steps[0].groups.at(0).cells, UnorderedElementsAre(Cell{0, 1}, Cell{1, 1}));
    EXPECT_THAT(steps[1].groups.at(0).cells, UnorderedElementsAre(Cell{3, 3}, Cell{3, 4}));
    EXPECT_EQ(hintSteps(hint, Medium::Window).size(), 4U);
    EXPECT_THAT(explanationOf(hint), HasSubstr("The 2 at 2,2 then has all its mines"));
}

TEST(MinesHints, GiveAwayOneThingAtATime) {
    const std::vector<HintStep> steps =
        hintSteps(hintOn(drawn(3, {"HHHHH", "HHHHH", "11HHH"})), Medium::Text);
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_EQ(lineOf(steps[0]), "There is a safe cell. No need to guess: 2 cells can be proved safe.");
    EXPECT_EQ(lineOf(steps[1]), "Where to look. Look at the numbers at 1,2 and 0,2.");
}

TEST(MinesHints, DoNotContrastRisksThatRoundAlike) {
    Hint hint{.kind = Hint::Kind::Guess};
    hint.advice = {.motive = Motive::BestWinChance, .risk = 0.144, .leastRisk = 0.136};
    EXPECT_THAT(explanationOf(hint), HasSubstr("is 14%. Another cell is slightly safer, but"));
    hint.advice->leastRisk = 0.12;
    EXPECT_THAT(explanationOf(hint), HasSubstr("is 14%. The safest cell has 12%, but"));
}

TEST(MinesHints, NeverTrustAFlagAndPointOutAWrongOne) {
    EXPECT_EQ(hintOn(drawn(3, {"1FH", "HHH", "HHH"})).kind, Hint::Kind::Guess);
    const Hint wrong = hintOn(drawn(3, {"HHHHH", "HHHHH", "11FHH"}));
    EXPECT_EQ(wrong.kind, Hint::Kind::WrongFlag);
    EXPECT_THAT(explanationOf(wrong), HasSubstr("Take the flag off 2,2"));
    const Hint tooMany = hintOn(drawn(3, {"1FH", "FHH", "HHH"}));
    EXPECT_EQ(tooMany.kind, Hint::Kind::TooManyFlags);
    EXPECT_EQ(tooMany.cell, (Cell{0, 0}));
}

TEST(MinesHints, WithNoSafeCellSaySoAndGiveTheBestGuessAndWhy) {
    EXPECT_THAT(explanationOf(hintOn(drawn(1, {"HH", "11", "00"}))),
                testing::AllOf(HasSubstr("No cell is safe"), HasSubstr("50%"), HasSubstr("coin flip")));
    Position expert{Grid<Sight>({30, 16}, Sight::Covered), 99};
    EXPECT_EQ(hintOn(expert).kind, Hint::Kind::Start);
    expert.sights[{0, 0}] = static_cast<Sight>(3);
    EXPECT_THAT(explanationOf(hintOn(expert)), HasSubstr("shows a next safe cell"));
    EXPECT_EQ(hintOn(drawn(1, {"1H", "11"})).kind, Hint::Kind::Finished);
}

} // namespace
} // namespace parlor::mines

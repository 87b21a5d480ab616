#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/verdicts.h"
#include "games/bubbles/words/words.h"

#include <gmock/gmock.h>

namespace parlor::bubbles {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<Step> stepsOf(const Line& line) {
    std::vector<Step> steps;
    for (const Cell move : line.moves)
        steps.push_back({{}, Game::moveText(move)});
    return steps;
}

Line carelessLine(const Game& game) {
    return lineOf(game.board(), game.settings().scoring, {});
}

TEST(BubblesHint, NamesTheColourToSaveAndWhatTheMoveJoins) {
    const Game game(dealOf(readBoard({"", "2122\n2122"}), Scoring::Classic));
    const Advice advice = Guide(Scoring::Classic).adviseOn(game.board(), {});
    EXPECT_EQ(planStep(advice, game, Medium::Window).headline, "Save blue");
    const HintStep step = areaStep(advice, game, Medium::Window);
    EXPECT_EQ(step.headline, "Pop 2 red bubbles");
    EXPECT_EQ(step.paragraphs.front(), "It joins 2 blue parts into an area of 6.");
    EXPECT_EQ(step.paragraphs.back(),
              "The plan clears the board and ends at 32, which is the most there is.");
    EXPECT_EQ(areaStep(advice, game, Medium::Text).headline, "Pop 2 bubbles of colour 1 at 1 1");
}

TEST(BubblesHint, AnAreaThatOnlyMovesIsNoJoin) {
    EXPECT_FALSE(effectOf(readBoard({"", "223\n114"}), Scoring::Classic, {0, 1}, 2).join);
}

TEST(BubblesHint, NeverPromisesLessToAPlayerWhoFollowedIt) {
    // A search that is stopped at once finds nothing, so only the memory can keep the promise.
    const Budget none{.stopped = [] { return true; }};
    for (const Scoring scoring : {Scoring::Classic, Scoring::SameGame}) {
        Game game({{.scoring = scoring}, 6});
        Guide guide(scoring);
        int promised = INT32_MIN;
        for (int move = 0; game.outcome() == Outcome::Playing; ++move) {
            const Advice advice = guide.adviseOn(game.board(), move % 10 == 0 ? Budget() : none);
            guide.remember(game.board(), advice.line);
            ASSERT_GE(promiseOf(advice, game), promised);
            promised = promiseOf(advice, game);
            game.play(advice.effect.area.back());
        }
        EXPECT_EQ(game.score(), promised);
    }
}

TEST(BubblesHint, ALineSurvivesAChangeOfOrder) {
    const Board board = readBoard({"", "1...3\n12.43\n42242"});
    const Line line = lineOf(board, Scoring::Classic, std::vector<Cell>{{0, 0}, {4, 0}});
    const Line carried = carriedOver(board, Scoring::Classic, line, {4, 1});
    EXPECT_EQ(carried.score, line.score - 2);
    EXPECT_EQ(carried.moves.front().x, 0);
}

TEST(BubblesHint, SaysWhenAPuzzlesGoalIsOutOfReach) {
    Game game(puzzleDeal(2));
    const std::vector<Cell> moves = carelessLine(game).moves;
    for (const Cell move : std::span(moves).first(moves.size() - 1))
        game.play(move);
    const Advice advice = Guide(Scoring::Classic).adviseOn(game.board(), {});
    EXPECT_THAT(planStep(advice, game, Medium::Window).paragraphs.back(), HasSubstr("out of reach"));
}

TEST(BubblesReview, TheCurveNeverRisesAndEachPointOfItCanBePlayed) {
    const Game dealt({{{10, 10}, 4, Scoring::SameGame}, 3});
    const Line played = carelessLine(dealt);
    const Assessment assessment = assess(dealt, stepsOf(played), std::nullopt, {.threads = 2});
    ASSERT_EQ(assessment.moves.size(), played.moves.size());
    EXPECT_GE(assessment.positions.front().reach(), assessment.par);
    EXPECT_EQ(assessment.positions.back().reach(), played.score);
    for (std::size_t move = 0; move < played.moves.size(); ++move) {
        const PositionValue& position = assessment.positions[move];
        EXPECT_GE(assessment.lossAt(move), 0);
        EXPECT_EQ(lineOf(position.board, Scoring::SameGame, position.best.moves).score, position.best.score);
    }
    const Review review = reviewOf(assessment, Medium::Text);
    EXPECT_THAT(review.summary, HasSubstr("with about"));
    EXPECT_THAT(review.verdicts.back().table.front().value, Not(HasSubstr("about")));
    EXPECT_GT(std::ranges::count_if(review.verdicts, &Verdict::isMistake), 0);
}

TEST(BubblesReview, AProvedLossIsExactAndAnUndoneMoveIsNotJudged) {
    const Game dealt(dealOf(readBoard({"", "2122\n2122"}), Scoring::Classic));
    const std::vector<Step> steps{{{}, "pop 1 0"}, {{}, "undo"}, {{}, "pop 3 0"}, {{}, "pop 0 0"},
                                  {{}, "undo"},    {{}, "redo"}, {{}, "pop 0 0"}};
    const Review review = reviewOf(assess(dealt, steps, std::nullopt, {}), Medium::Window);
    ASSERT_EQ(review.verdicts.size(), 3U);
    EXPECT_EQ(review.verdicts[0].title, "Gave up 16 points");
    EXPECT_THAT(review.verdicts[0].text,
                HasSubstr("It pops blue too soon: that could have grown to an area of 6."));
    EXPECT_EQ(review.verdicts[1].step, 5U);
    EXPECT_EQ(review.verdicts[1].grade, Grade::Best);
    EXPECT_EQ(review.summary,
              "You scored 16, with 32 in reach at the start. You gave up most at move 3 (16).");
}

TEST(BubblesReview, TheCoachsOwnGameHasNoMistake) {
    const Game dealt({{{8, 8}, 4}, 5});
    const Line par = parLine(dealt.board(), Scoring::Classic, {});
    const Review review = reviewOf(assess(dealt, stepsOf(par), par, {}), Medium::Text);
    EXPECT_EQ(std::ranges::count_if(review.verdicts, &Verdict::isMistake), 0);
    EXPECT_EQ(review.figures.back().value, "100%");
}

TEST(BubblesPar, TheResultUrgesNoBannerThatParDoesNotReach) {
    Game game({{}, 1});
    for (const Cell move : carelessLine(game).moves)
        game.play(move);
    EXPECT_THAT(resultText(game, 982), HasSubstr("To pass 500"));
    EXPECT_THAT(resultText(game, 499), testing::EndsWith("were left."));
    EXPECT_THAT(resultText(game, game.score()), HasSubstr("You matched the coach."));
}

TEST(BubblesPar, AStoppedReviewNamesNone) {
    const Game dealt({{}, 1});
    const Assessment stopped =
        assess(dealt, stepsOf(carelessLine(dealt)), std::nullopt, {.deadline = deadlineIn(0)});
    EXPECT_TRUE(reviewOf(stopped, Medium::Text).figures.empty());
}

TEST(BubblesPar, AShareIsRoundedDownAndNeedsAPositivePar) {
    EXPECT_EQ(shareOfPar(1999, 2000), "99%");
    EXPECT_EQ(shareOfPar(-40, 2000), "0%");
    EXPECT_EQ(shareOfPar(-40, -4), std::nullopt);
}

} // namespace
} // namespace parlor::bubbles

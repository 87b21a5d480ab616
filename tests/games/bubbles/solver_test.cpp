#include "games/bubbles/coach/search/beam.h"
#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/rules/game.h"
#include "support/files.h"
#include "support/kernel_trials.h"

#include <gmock/gmock.h>

#include <cstring>

namespace parlor::bubbles {
namespace {

Deal anyDeal(Random& random, int shortest, int longest) {
    const auto side = [&] { return shortest + random.below(longest - shortest + 1); };
    return {{{side(), side()}, 2 + random.below(6), static_cast<Scoring>(random.below(2))}, random.next()};
}

Game replayed(const Deal& deal, const Line& line) {
    Game game(deal);
    for (const Cell move : line.moves) {
        if (game.refusal(move)) {
            ADD_FAILURE() << "an illegal move in " << game.id().text();
            break;
        }
        game.play(move);
    }
    EXPECT_EQ(game.outcome(), Outcome::Finished);
    EXPECT_EQ(game.score(), line.score);
    EXPECT_EQ(bubblesOn(game.board()) == 0, line.cleared);
    return game;
}

int bestByTryingAll(const Board& board, Scoring scoring, std::map<std::string, int>& seen) {
    const std::string key(board.begin(), board.end());
    if (seen.contains(key))
        return seen[key];
    int best = hasMove(board) ? INT32_MIN : endPoints(scoring, board);
    for (const std::vector<Cell>& area : areasOn(board)) {
        Board after = board;
        removeArea(after, area);
        best = std::max(best, areaPoints(scoring, static_cast<int>(area.size())) +
                                  bestByTryingAll(after, scoring, seen));
    }
    return seen[key] = best;
}

TEST(BubblesSolver, OptimalAgreesWithExhaustiveSearch) {
    Random random(1);
    int provedInAGlance = 0;
    for (int round = 0; round < 400; ++round) {
        const Deal deal = anyDeal(random, 3, 6);
        const Board board = fillBoard(deal);
        std::map<std::string, int> seen;
        const int best = bestByTryingAll(board, deal.settings.scoring, seen);
        const Line line = solve(board, deal.settings.scoring, {.threads = 1 + round % 2});
        replayed(deal, line);
        ASSERT_TRUE(line.optimal);
        ASSERT_EQ(line.score, best) << idOf(deal).text();
        const Line hasty = solve(board, deal.settings.scoring, {}, {1000});
        ASSERT_TRUE(!hasty.optimal || hasty.score == best) << idOf(deal).text();
        provedInAGlance += hasty.optimal ? 1 : 0;
    }
    EXPECT_THAT(provedInAGlance, testing::AllOf(testing::Gt(20), testing::Lt(380)));
}

TEST(BubblesSolver, EveryLineReplaysToItsScore) {
    Random random(2);
    for (int round = 0; round < 40; ++round) {
        const Deal deal = anyDeal(random, 2, round < 30 ? 17 : 30);
        replayed(deal, solve(fillBoard(deal), deal.settings.scoring, {.threads = 2}, {200'000}));
    }
}

TEST(BubblesSolver, HasALineAtAnyMomentAndClaimsNoProofOfIt) {
    const Deal deal{{{15, 15}, 5, Scoring::SameGame}, 9};
    for (const int questions : {0, 3, 50, 500}) {
        int asked = 0;
        const Line line =
            solve(fillBoard(deal), Scoring::SameGame, {.stopped = [&] { return asked++ >= questions; }});
        replayed(deal, line);
        EXPECT_FALSE(line.optimal);
    }
}

TEST(BubblesSolver, ABoardWithNoMoveScoresItsPenalty) {
    const Line line = solve(readBoard({"", "121\n212\n121"}), Scoring::SameGame, {});
    EXPECT_EQ(line.score, -9 - 4);
    EXPECT_TRUE(line.optimal && line.moves.empty());
}

TEST(BubblesSolver, EveryInstructionSetAndBothPositionTypesFindTheSameLine) {
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const Deal deal = round == 0 ? Deal{{{16, 16}, 7}} : anyDeal(random, 4, round < 27 ? 16 : 30);
        Beam beam{{&networksFor(deal.settings.scoring), deal.settings.scoring}, round < 27 ? 6 : 1};
        const BeamResult expected = beamSearch(fillBoard(deal), beam, {});
        ASSERT_TRUE(expected.moves);
        test::forEachInstructionSet([&](const std::string& set) {
            for (const bool large : {false, true}) {
                beam.large = large;
                ASSERT_EQ(beamSearch(fillBoard(deal), beam, {}).moves, expected.moves)
                    << idOf(deal).text() << set << large;
            }
        });
    }
}

TEST(BubblesSolver, ABitboardMovesAsTheRulesDo) {
    const Kernels<LargePosition>& kernels = bestKernels().large;
    std::vector<Child<LargePosition>> children(LargePosition::mostMoves);
    Random random(4);
    for (const int colours : {2, 9}) {
        for (Board board = randomBoard({30, 30}, colours, random); hasMove(board);) {
            const int count =
                kernels.expand(LargePosition::of(board), {&networksFor(Scoring::Classic)}, children.data());
            ASSERT_EQ(count, std::ssize(areasOn(board)));
            const Child<LargePosition>& child = children[random.below(count)];
            popAt(board, Scoring::Classic, LargePosition::cellOf(child.move, board.size()));
            const LargePosition expected = LargePosition::of(board);
            ASSERT_EQ(std::memcmp(child.position.slices, expected.slices, sizeof expected.slices), 0);
            ASSERT_THAT(child.position.counts, testing::ElementsAreArray(expected.counts));
            ASSERT_EQ(child.over, !hasMove(board));
        }
    }
}

TEST(BubblesSolver, EveryFeatureIsWritten) {
    Features features{};
    std::ranges::fill(features.values, -1);
    bestKernels().small.describe(SmallPosition::of(fillBoard({})), {}, features);
    EXPECT_THAT(features.values, testing::Each(testing::Ge(0)));
    EXPECT_EQ(features.units[2], flatUnit);
}

TEST(BubblesSolver, ParIgnoresTheClockAndTheCores) {
    const Board board = fillBoard({{}, 1});
    const Line par = parLine(board, Scoring::Classic, {});
    EXPECT_EQ(parLine(board, Scoring::Classic, {.deadline = deadlineIn(0), .threads = 4}).moves, par.moves);
    EXPECT_GT(replayed({{}, 1}, par).score(), 2 * lineOf(board, Scoring::Classic, {}).score);
}

TEST(BubblesSolver, SolvesAllSixtyPuzzlesAndNoneHasMoreToGive) {
    for (int number = 1; number <= puzzleCount; ++number) {
        const Deal deal = puzzleDeal(number);
        ASSERT_EQ(puzzleNumberOf(deal), number);
        const Line line = solve(fillBoard(deal), deal.settings.scoring, {});
        EXPECT_TRUE(replayed(deal, line).solved()) << number;
        EXPECT_TRUE(line.optimal);
        EXPECT_EQ(deal.goal->score.value_or(line.score), line.score);
        EXPECT_FALSE(replayed(deal, lineOf(fillBoard(deal), deal.settings.scoring, {})).solved());
    }
    EXPECT_FALSE(puzzleNumberOf({.seed = 1, .goal = Goal{60, 2}}));
}

TEST(BubblesSolver, ClearsAStandardBoard) {
    const std::optional<std::string> path = test::sample("bubbles/standard-01.txt");
    if (!path)
        GTEST_SKIP() << "PARLOR_SAMPLES_DIR is not set";
    const Deal deal = dealOf(readBoard(readTextFile(*path)), Scoring::SameGame);
    EXPECT_EQ(bubblesOn(replayed(deal, parLine(fillBoard(deal), Scoring::SameGame, {})).board()), 0);
}

} // namespace
} // namespace parlor::bubbles

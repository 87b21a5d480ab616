#include "core/error.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/rules/banners.h"
#include "games/bubbles/rules/clearable.h"
#include "games/bubbles/rules/game.h"

#include <gmock/gmock.h>

namespace parlor::bubbles {
namespace {

using testing::ElementsAre;

Board drawn(const std::vector<std::string>& rows) {
    Board board({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    forEachCell(board.size(), [&](Cell cell) { board[cell] = std::max(rows[cell.y][cell.x] - '0', 0); });
    return board;
}

TEST(BubblesRules, ANewBoardIsElevenByTwelveInFiveEvenColours) {
    std::array<int, 6> counts{};
    for (Seed seed = 0; seed < 200; ++seed) {
        const Board board = fillBoard({{}, seed});
        ASSERT_EQ(board.size(), (Size{11, 12}));
        for (const Colour colour : board)
            ++counts.at(colour);
    }
    EXPECT_EQ(counts[0], 0);
    for (int colour = 1; colour <= 5; ++colour)
        EXPECT_NEAR(counts.at(colour), 5280, 260);
}

TEST(BubblesRules, ANewBoardAlwaysHasAMove) {
    for (Seed seed = 0; seed < 300; ++seed)
        EXPECT_EQ(Game({{{2, 2}, 7}, seed}).outcome(), Outcome::Playing);
}

TEST(BubblesRules, AnAreaJoinsSidesAndNotCorners) {
    EXPECT_THAT(areaAt(drawn({"112", "211", "122"}), {0, 0}),
                testing::UnorderedElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{1, 1}, Cell{2, 1}));
}

TEST(BubblesRules, OnlyAnAreaOfTwoOrMorePops) {
    Game game({{}, 1}); // Its first rows are 33142325242 and 12425121313.
    EXPECT_EQ(game.refusal({2, 0}), Refusal::Lone);
    EXPECT_EQ(game.refusal({11, 0}), Refusal::OffBoard);
    EXPECT_EQ(game.play({0, 0}).points, 2);
    EXPECT_EQ(game.refusal({0, 0}), Refusal::Empty);
}

TEST(BubblesRules, ClassicScoringIsNTimesNMinusOne) {
    EXPECT_EQ(areaPoints(Scoring::Classic, 2), 2);
    EXPECT_EQ(areaPoints(Scoring::Classic, 10), 90);
    EXPECT_EQ(endPoints(Scoring::Classic, drawn({".."})), 0);
}

TEST(BubblesRules, SameGameScoringHasABonusAndAPenalty) {
    EXPECT_EQ(areaPoints(Scoring::SameGame, 2), 0);
    EXPECT_EQ(areaPoints(Scoring::SameGame, 10), 64);
    EXPECT_EQ(endPoints(Scoring::SameGame, drawn({"..", ".."})), 1000);
    EXPECT_EQ(endPoints(Scoring::SameGame, drawn({"121", "213", "121"})), -9 - 1 - 1);
}

TEST(BubblesRules, BubblesFallAndThenEmptyColumnsCloseToTheLeft) {
    Board board = drawn({"2134", "3145", "4111"});
    EXPECT_EQ(removeArea(board, areaAt(board, {1, 0})).size(), 4U);
    EXPECT_THAT(boardRows(board), ElementsAre("2...", "334.", "445."));
}

TEST(BubblesRules, TheGameEndsWhenNoAreaIsLeftAndThenAddsItsEndPoints) {
    Game game({{.scoring = Scoring::SameGame}, 4});
    int points = 0;
    for (int index = 0; index < 132; ++index) {
        if (areaAt(game.board(), game.board().size().cellAt(index)).size() < 2)
            continue;
        EXPECT_EQ(game.outcome(), Outcome::Playing);
        points += game.play(game.board().size().cellAt(std::exchange(index, -1))).points;
    }
    EXPECT_EQ(game.outcome(), Outcome::Finished);
    EXPECT_NE(game.score(), points);
    EXPECT_EQ(game.score(), points + endPoints(Scoring::SameGame, game.board()));
}

TEST(BubblesRules, TheBannersStartAt500And1000) {
    EXPECT_EQ(bannerFor(499, {}), Banner::Modest);
    EXPECT_EQ(bannerFor(500, {}), Banner::QuiteGood);
    EXPECT_EQ(bannerFor(999, {}), Banner::QuiteGood);
    EXPECT_EQ(bannerFor(1000, {}), Banner::Outstanding);
}

TEST(BubblesRules, TheBannersRiseWithTheBoardAndFallWithItsColours) {
    for (const Scoring scoring : {Scoring::Classic, Scoring::SameGame}) {
        for (int side = 6; side <= 30; side += 4) {
            for (int colours = 4; colours <= 7; ++colours) {
                const int score = outstandingScore({{side, side}, colours, scoring});
                EXPECT_GT(score, outstandingScore({{side - 4, side - 4}, colours, scoring}));
                EXPECT_LT(score, outstandingScore({{side, side}, colours - 1, scoring}));
            }
        }
    }
}

TEST(BubblesRules, AThousandClearableDealsAreClearedByTheirOwnMoves) {
    Random random(3);
    for (Seed seed = 0; seed < 1000; ++seed) {
        const int spread = seed % 50 == 0 ? 29 : 12;
        const Settings settings{{2 + random.below(spread), 2 + random.below(spread)},
                                2 + random.below(6),
                                Scoring::Classic,
                                true};
        Game game = Game::fromId(idOf({settings, seed}));
        ASSERT_EQ(bubblesOn(game.board()), settings.size.area());
        for (const Cell move : clearableBoard(settings.size, settings.colours, seed).moves) {
            ASSERT_FALSE(game.refusal(move));
            game.play(move);
        }
        ASSERT_EQ(bubblesOn(game.board()), 0);
    }
}

TEST(BubblesRules, ClearableDealsLookLikeRandomOnes) {
    std::array<double, 3> equalPairs{};
    std::array<int, 6> counts{};
    constexpr int deals = 300;
    for (Seed seed = 0; seed < deals; ++seed) {
        const Board board = fillBoard({{.clearable = true}, seed});
        forEachCell(board.size(), [&](Cell cell) {
            ++counts.at(board[cell]);
            equalPairs[0] +=
                board[cell] == board.valueOr({cell.x + 1, cell.y}, 0) ? 1.0 / (10 * 12 * deals) : 0;
            equalPairs[1] +=
                board[cell] == board.valueOr({cell.x, cell.y + 1}, 0) ? 1.0 / (11 * 11 * deals) : 0;
            equalPairs[2] +=
                board[cell] == board.valueOr({cell.x + 1, cell.y + 1}, 0) ? 1.0 / (10 * 11 * deals) : 0;
        });
    }
    EXPECT_THAT(equalPairs, testing::Each(testing::DoubleNear(0.2, 0.015)));
    for (int colour = 1; colour <= 5; ++colour)
        EXPECT_NEAR(counts.at(colour), 7920, 400);
}

TEST(BubblesRules, EveryKindOfDealComesBackFromItsId) {
    for (const Deal& deal :
         {Deal{{{9, 7}, 4, Scoring::SameGame, true}, 77}, dealOf(drawn({"9..", "911"}), Scoring::SameGame),
          Deal{.seed = 5, .goal = Goal{3, 120}}, Deal{.seed = 5, .goal = Goal{4}}})
        EXPECT_EQ(dealOf(GameId::parse(idOf(deal).text())), deal);
    EXPECT_THROW(dealOf(idOf(dealOf(drawn({"11", "2."}), Scoring::Classic))), InputError);
}

} // namespace
} // namespace parlor::bubbles

#include "games/mines/coach/no_guess.h"
#include "games/mines/coach/positions.h"
#include "games/mines/words/hints.h"

#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

/// Plays through the real rules, and opens only what is certain.
bool isWonWithoutGuessing(const Deal& deal) {
    Game game = Game::fromId(GameId::parse(idOf(deal).text()));
    Solver solver;
    for (std::vector<Cell> safe{*deal.first}; !safe.empty(); safe = solver.analyze(positionOf(game)).safe)
        for (const Cell cell : safe)
            if (!game.refusal({Action::Open, cell}))
                game.play({Action::Open, cell});
    return game.outcome() == Outcome::Won;
}

TEST(MinesNoGuess, AThousandBoardsOfEachLevelAreWonWithNoGuessFromAnyFirstCell) {
    Random random(1);
    for (const Level level : allLevels) {
        const Board board = boardOf(level);
        for (int round = 0; round < 1000; ++round) {
            const Deal wish{board, round % 4 == 0 ? FirstClick::Safe : FirstClick::Opening, random.nextSeed(),
                            board.size.cellAt(random.below(board.size.area()))};
            const Deal deal = findNoGuessDeal(wish, {}).value();
            ASSERT_TRUE(deal.noGuess && deal.first == wish.first && deal.board == board);
            ASSERT_TRUE(deal.mines.empty()) << "Dealing again has no bias, and a short ID.";
            ASSERT_TRUE(isWonWithoutGuessing(deal)) << idOf(deal).text();
        }
    }
}

TEST(MinesNoGuess, TheCheckerFailsMostPlainExpertBoards) {
    int won = 0;
    for (Seed seed = 0; seed < 200; ++seed)
        won += isWonWithoutGuessing({boardOf(Level::Expert), FirstClick::Opening, seed, Cell{3, 3}}) ? 1 : 0;
    EXPECT_NEAR(won, 32, 16);
}

TEST(MinesNoGuess, DenseAndLargeBoardsAreRepairedAndTheirIdsHoldThem) {
    for (const Board board :
         {Board{{30, 16}, 150}, {{9, 9}, 35}, {{100, 80}, 1650}, {{3, 3}, 8}, {{200, 200}, 1}}) {
        const Deal wish{board, FirstClick::Opening, 7, Cell{1, 1}};
        const Deal deal = findNoGuessDeal(wish, {}).value();
        EXPECT_EQ(dealOf(GameId::parse(idOf(deal).text())), deal);
        EXPECT_EQ(std::ranges::count(layMines(deal), mine), board.mines);
        EXPECT_TRUE(isWonWithoutGuessing(deal));
        EXPECT_EQ(findNoGuessDeal(wish, {}), deal);
    }
}

TEST(MinesNoGuess, RepairLeavesTheFarSideNoDenserThanTheNear) {
    int near = 0;
    int all = 0;
    for (Seed seed = 0; seed < 6; ++seed) {
        const Deal deal =
            findNoGuessDeal({{{120, 50}, 1250}, FirstClick::Opening, seed, Cell{2, 25}}, {}).value();
        near += static_cast<int>(std::ranges::count_if(deal.mines, [](Cell cell) { return cell.x < 60; }));
        all += static_cast<int>(deal.mines.size());
    }
    EXPECT_NEAR(1.0 * near / all, 0.5, 0.02);
}

TEST(MinesNoGuess, ABoardThatCannotBeFairIsNeverDealtAndTheSearchStops) {
    int looks = 0;
    EXPECT_EQ(findNoGuessDeal({{{2, 2}, 1}, FirstClick::Opening, 1, Cell{0, 0}},
                              {.stopped = [&] { return ++looks > 30'000; }}),
              std::nullopt);
}

TEST(MinesNoGuess, TheRulesOpenNothingUntilTheBoardIsFound) {
    const Game waiting({.board = boardOf(Level::Expert), .noGuess = true});
    EXPECT_EQ(waiting.refusal({Action::Open, {3, 3}}), Refusal::NotDealt);
    EXPECT_EQ(waiting.refusal({Action::Flag, {3, 3}}), std::nullopt);
}

TEST(MinesNoGuess, ABoardThatCannotExistIsRefusedWithAdviceThatHelps) {
    const auto wanted = [](Board board, Cell first) { return Deal{.board = board, .first = first}; };
    for (const auto& [deal, advice] : {std::pair{wanted({{3, 3}, 1}, {1, 1}), "Start in a corner"},
                                       {wanted({{2, 2}, 1}, {0, 0}), "Use a larger board"},
                                       {wanted({{30, 16}, 475}, {5, 5}), "Use fewer mines"}}) {
        EXPECT_EQ(findNoGuessDeal(deal, {}), std::nullopt); // With no deadline, only a proof ends it.
        EXPECT_THAT(noFairBoardText(deal),
                    testing::AllOf(testing::HasSubstr("No board of"), testing::HasSubstr(advice)));
    }
    for (const Deal& deal :
         {wanted({{3, 3}, 1}, {0, 0}), wanted({{3, 3}, 8}, {1, 1}), wanted({{9, 9}, 80}, {0, 0})})
        EXPECT_TRUE(findNoGuessDeal(deal, {}));
}

} // namespace
} // namespace parlor::mines

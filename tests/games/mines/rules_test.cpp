#include "core/session.h"
#include "games/mines/formats/rows.h"
#include "games/mines/rules/bbbv.h"

#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using testing::ElementsAre;

// .......*.
// ....*.*..
// .....*...
// .......*.
// ........*
// ..*......
// .........
// ....**..*
// .........
Game known(const std::vector<std::string>& moves = {}) {
    Game game({boardOf(Level::Beginner), FirstClick::Opening, 1});
    game.play({Action::Open, {4, 4}});
    for (const std::string& text : moves) {
        EXPECT_FALSE(game.refusal(Game::parseMove(text))) << text;
        game.play(Game::parseMove(text));
    }
    return game;
}

std::optional<Refusal> refusalOf(const Game& game, const std::string& move) {
    return game.refusal(Game::parseMove(move));
}

TEST(MinesRules, HasThreeLevelsWithTwoNamesEach) {
    EXPECT_EQ(boardOf(*levelNamed("Beginner")), (Board{{9, 9}, 10}));
    EXPECT_EQ(boardOf(*levelNamed("intermediate")), (Board{{16, 16}, 40}));
    EXPECT_EQ(boardOf(*levelNamed("expert")), (Board{{30, 16}, 99}));
    EXPECT_EQ(levelNamed("easy"), Level::Beginner);
    EXPECT_EQ(levelNamed("MEDIUM"), Level::Intermediate);
    EXPECT_EQ(levelNamed("hard"), Level::Expert);
    EXPECT_FALSE(levelNamed("custom"));
}

TEST(MinesRules, CustomBoardsRunFromOneMineToAllCellsButOne) {
    for (const Board board : {Board{{2, 2}, 1}, {{2, 2}, 3}, {{200, 200}, 39'999}}) {
        const Deal deal{board, FirstClick::Opening, 5, Cell{1, 1}};
        EXPECT_EQ(dealOf(idOf(deal)), deal);
        EXPECT_EQ(std::ranges::count(layMines(deal), mine), board.mines);
    }
    for (const Board board : {Board{{1, 5}, 1}, {{201, 5}, 1}, {{2, 2}, 0}, {{2, 2}, 4}})
        EXPECT_ANY_THROW(dealOf(idOf({board})));
}

TEST(MinesRules, LaysMinesEvenlyEverywhereButAroundTheFirstCell) {
    constexpr int deals = 6000;
    for (const auto& [rule, reach, places] :
         {std::tuple{FirstClick::Safe, 0, 24}, {FirstClick::Opening, 1, 16}}) {
        Grid<int> counts({5, 5});
        for (Seed seed = 0; seed < deals; ++seed) {
            const Layout layout = layMines({{{5, 5}, 6}, rule, seed, Cell{2, 2}});
            forEachCell(counts.size(), [&](Cell cell) { counts[cell] += layout[cell] == mine ? 1 : 0; });
        }
        for (int index = 0; index < 25; ++index) {
            const Cell cell = counts.size().cellAt(index);
            const bool kept = std::abs(cell.x - 2) <= reach && std::abs(cell.y - 2) <= reach;
            EXPECT_NEAR(counts[cell], kept ? 0 : deals * 6.0 / places, kept ? 0 : 150);
        }
    }
}

TEST(MinesRules, OpeningFallsBackToSafeOnlyWhereTheBoardIsTooFull) {
    EXPECT_EQ((layMines({{{4, 4}, 7}, FirstClick::Opening, 3, Cell{1, 1}})[{1, 1}]), 0);
    EXPECT_EQ(layMines({{{4, 4}, 8}, FirstClick::Opening, 3, Cell{1, 1}}),
              layMines({{{4, 4}, 8}, FirstClick::Safe, 3, Cell{1, 1}}));
}

TEST(MinesRules, TheFirstExposureAndNotAFlagLaysTheMines) {
    Game game({boardOf(Level::Beginner), FirstClick::Opening, 1});
    game.play({Action::Flag, {0, 0}});
    EXPECT_FALSE(game.started());
    game.play({Action::Open, {8, 8}});
    EXPECT_EQ(game.deal().first, (Cell{8, 8}));
}

TEST(MinesRules, ADealFromAnIdKeepsItsMinesWhereverThePlayerStarts) {
    Game game = Game::fromId(known().id());
    game.play({Action::Open, {7, 0}});
    EXPECT_EQ(game.outcome(), Outcome::Lost);
}

TEST(MinesRules, TakingTheFirstClickBackNeverDealsAgainEvenAfterManyFlags) {
    Session session(Game({boardOf(Level::Beginner), FirstClick::Opening, 1}));
    for (int toggle = 0; toggle < 300; ++toggle)
        session.play({Action::Flag, {0, 0}}, {});
    session.play({Action::Open, {4, 4}}, {});
    while (session.canUndo()) {
        session.undo({});
        ASSERT_EQ(session.id(), known().id());
    }
}

TEST(MinesRules, AZeroOpensOutwardAndLeavesFlagsAlone) {
    Game game({boardOf(Level::Beginner), FirstClick::Opening, 1});
    game.play({Action::Flag, {1, 1}});
    game.play({Action::Open, {4, 4}});
    EXPECT_THAT(positionRows(game),
                ElementsAre("0001HHHHH", "0F01HHHHH", "00012HHHH", "0000112HH", "01110012H", "01H10001H",
                            "01122211H", "0001HHHHH", "0001HHHHH"));
}

TEST(MinesRules, TheLargestOpeningIsOneMove) {
    Game game({{{200, 200}, 1}, FirstClick::Opening, 1});
    EXPECT_EQ(game.play({Action::Open, {0, 0}}).exposed.size(), 39'999U);
}

TEST(MinesRules, ExposingEverySafeCellWinsAndFlagsTheMines) {
    Game game = known();
    const Layout layout = layMines(game.deal());
    forEachCell(game.size(), [&](Cell cell) {
        if (layout[cell] != mine && !game.refusal({Action::Open, cell}))
            game.play({Action::Open, cell});
    });
    EXPECT_EQ(game.outcome(), Outcome::Won);
    EXPECT_EQ(game.counter(), 0);
    EXPECT_EQ(game.sight({7, 0}), Sight::Flag);
    EXPECT_EQ(refusalOf(game, "flag 7 0"), Refusal::GameOver);
}

TEST(MinesRules, ALossShowsTheMinesTheOneThatWentOffAndWrongFlags) {
    const Game game = known({"flag 4 1", "flag 8 0", "open 2 5"});
    EXPECT_EQ(game.outcome(), Outcome::Lost);
    EXPECT_EQ(game.sight({2, 5}), Sight::Exploded);
    EXPECT_EQ(game.sight({7, 0}), Sight::Mine);
    EXPECT_EQ(game.sight({4, 1}), Sight::Flag);
    EXPECT_EQ(game.sight({8, 0}), Sight::WrongFlag);
    EXPECT_EQ(refusalOf(game, "open 8 8"), Refusal::GameOver);
}

TEST(MinesRules, AFlagGoesOnAndOffAndGuardsItsCell) {
    EXPECT_EQ(refusalOf(known({"flag 2 5"}), "open 2 5"), Refusal::Flagged);
    EXPECT_EQ(known({"flag 2 5", "flag 2 5"}), known());
    EXPECT_EQ(refusalOf(known(), "flag 0 0"), Refusal::Exposed);
}

TEST(MinesRules, AQuestionMarkIsNoFlagAndDoesNotGuardItsCell) {
    const Game game = known({"flag 2 5", "mark 2 5"});
    EXPECT_EQ(game.counter(), 10);
    EXPECT_EQ(refusalOf(game, "chord 1 5"), Refusal::FlagsDiffer);
    EXPECT_EQ(known({"mark 4 0", "open 4 0"}).sight({4, 0}), static_cast<Sight>(1));
}

TEST(MinesRules, AChordNeedsExactlyItsNumberOfFlags) {
    EXPECT_EQ(refusalOf(known(), "chord 3 0"), Refusal::FlagsDiffer);
    EXPECT_EQ(refusalOf(known({"flag 4 0", "flag 4 1"}), "chord 3 0"), Refusal::FlagsDiffer);
    EXPECT_EQ(refusalOf(known(), "chord 8 8"), Refusal::NotANumber);
    EXPECT_EQ(known({"flag 4 1", "chord 3 0"}).sight({4, 0}), static_cast<Sight>(1));
}

TEST(MinesRules, AChordOnAWrongFlagLoses) {
    EXPECT_EQ(known({"flag 4 0", "chord 3 0"}).sight({4, 1}), Sight::Exploded);
}

TEST(MinesRules, TheCounterGoesNegativeAndStopsAtMinus99) {
    Game game({{{20, 20}, 10}});
    for (int index = 0; index < 109; ++index) {
        game.play({Action::Flag, game.size().cellAt(index)});
        EXPECT_EQ(game.counter(), 9 - index);
    }
    EXPECT_EQ(refusalOf(game, "flag 19 19"), Refusal::NoMoreFlags);
    game.play({Action::Flag, {0, 0}});
    EXPECT_FALSE(refusalOf(game, "flag 19 19"));
}

TEST(MinesRules, BbbvIsTheFewestClicksThatWin) {
    for (Seed seed = 0; seed < 30; ++seed) {
        Game game({boardOf(Level::Expert), FirstClick::Safe, seed, Cell{0, 0}});
        const Layout layout = layMines(game.deal());
        int clicks = 0;
        for (const int highest : {0, 8})
            forEachCell(game.size(), [&](Cell cell) {
                if (layout[cell] > highest || game.refusal({Action::Open, cell}))
                    return;
                clicks += game.play({Action::Open, cell}).exposed.empty() ? 0 : 1;
                EXPECT_EQ(bbbvProgressOf(game).solved, clicks);
            });
        EXPECT_EQ(bbbvOf(layout), clicks);
        EXPECT_EQ(bbbvProgressOf(game).whole, clicks);
    }
}

} // namespace
} // namespace parlor::mines

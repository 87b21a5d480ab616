#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/play/kind.h"
#include "games/bubbles/rules/game.h"
#include "games/code/play/kind.h"
#include "games/code/rules/game.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/kind.h"
#include "games/mines/formats/rows.h"
#include "games/mines/play/kind.h"
#include "support/levels.h"

#include <gmock/gmock.h>

// Released IDs name these deals for ever. A failure here is a broken promise, never a value to update.
namespace parlor {
namespace {

using testing::ElementsAre;

TEST(Golden, MinesweeperDeals) {
    EXPECT_THAT(mines::layoutRows(mines::layMines(mines::dealOf(GameId::parse("mines11s212")))),
                ElementsAre(".......*.", "....*.*..", ".....*...", ".......*.", "........*", "..*......",
                            ".........", "....**..*", "........."));
    const mines::Deal custom{{{5, 3}, 4}, mines::FirstClick::Safe, ~Seed{0}, Cell{0, 0}};
    EXPECT_EQ(mines::idOf(custom).text(), "mines165341zzzzzzzzzzzzf5");
    EXPECT_THAT(mines::layoutRows(mines::layMines(custom)), ElementsAre(".*.*.", ".....", "*..*."));
}

TEST(Golden, MinesweeperDealsOfVersion2) {
    const auto rowsFor = [](const char* id) {
        return mines::layoutRows(mines::layMines(mines::dealOf(GameId::parse(id))));
    };
    EXPECT_THAT(rowsFor("mines2764a1153zvrwxvfy"), ElementsAre("..**..", "...***", "..*..*", "**...*"));
    EXPECT_THAT(rowsFor("mines2799r213470216440012100023020110000000000000000009"),
                ElementsAre("....*....", "...**..*.", "*......*.", "...*....*", "**.*..*.*", "***..*...",
                            "**..**.*.", "*********", "*********"));
    const mines::Deal position{.board = {{3, 2}, 2},
                               .firstClick = mines::FirstClick::Safe,
                               .mines = {{1, 0}, {2, 1}},
                               .exposed = {{0, 0}},
                               .flagged = {{1, 1}}};
    EXPECT_EQ(mines::idOf(position).text(), "mines26322061310140z");
    EXPECT_THAT(mines::positionRows(mines::Game::fromId(mines::idOf(position))), ElementsAre("1HH", "HFH"));
}

TEST(Golden, BubbleBreakerDeal) {
    EXPECT_THAT(bubbles::boardRows(bubbles::Game::fromId(GameId::parse("bubbles10bc51s")).board()),
                ElementsAre("33142325242", "12425121313", "31514415522", "55233243443", "21454222143",
                            "54125514323", "43135454524", "14442221553", "42113145442", "53425322553",
                            "15411225233", "41211235141"));
}

TEST(Golden, BubbleBreakerClearableDealAndPuzzle) {
    EXPECT_THAT(bubbles::boardRows(bubbles::Game::fromId(GameId::parse("bubbles2006551f")).board()),
                ElementsAre("331423", "252423", "212532", "131535", "314425"));
    const bubbles::Game puzzle = bubbles::Game::fromId(GameId::parse("bubbles2204432r3db5kzdehkv"));
    EXPECT_EQ(puzzle.deal().goal, (bubbles::Goal{2, 56}));
    EXPECT_EQ(puzzle.deal(), bubbles::puzzleDeal(2));
}

TEST(Golden, TheDaysDeals) {
    const auto dealsOn = [](const char* date) {
        std::vector<std::string> ids;
        for (const GameKind& kind : {mines::kind(), bubbles::kind(), code::kind(), mice::kind()})
            ids.push_back(kind.daily.deal(*parseDay(date)).text());
        return ids;
    };
    EXPECT_THAT(dealsOn("2026-03-01"), ElementsAre("mines23r7159x8rd0wby", "bubbles10bc5bh0rz6x1vm",
                                                   "code1064as5ckawy351", "mice1t1y35kj501th3g"));
    EXPECT_THAT(dealsOn("2031-11-17"), ElementsAre("mines23r7192cnsg04vm", "bubbles10bc5h1ms9ejx4d",
                                                   "code1064ash6hasqh78", "mice1xkt2ddwrzrsvb2"));
}

TEST(Golden, CodeMasterDeals) {
    EXPECT_EQ(code::Game::fromId(GameId::parse("code106411w")).play(code::Code{1, 4, 2, 5}).exact, 4);
    EXPECT_EQ(code::Game::fromId(GameId::parse("code1196112")).play(code::Code{4, 1, 5, 8, 2, 7}).exact, 6);
    EXPECT_EQ(code::Game::fromId(GameId::parse("code20a4111z")).play(code::Code{7, 1, 5, 9}).exact, 4);
    EXPECT_EQ(code::Game::fromId(GameId::parse("code206412441050000054422411w")).rows().at(3),
              (code::Row{{2, 2, 4, 1}, {0, 3}}));
}

TEST(Golden, BlindMiceLevelsAndRuns) {
    for (const auto& [number, id, ticks] : {std::tuple{1, "mice10fpn1mngzvw0bx", 736},
                                            {2, "mice1t1y35kj501th3g", 857},
                                            {3, "mice1847w5b2mwsz83r", 1016}}) {
        mice::Run run(mice::builtInLevel(number));
        test::play(run, test::recordedInputs(number));
        EXPECT_EQ(run.id().text(), id);
        EXPECT_EQ(run.ticks(), ticks);
    }
}

TEST(Golden, BlindMiceLaterLevels) {
    int number = 3;
    for (const char* id : {"mice1hwyqs0t6cz6g3x", "mice1vwbab85dep89aj", "mice1h8byyxx3s9y5am",
                           "mice1r0ypwbfkt75b9j", "mice1amz9c6d9xe4g6v", "mice1xkt2ddwrzrsvb2",
                           "mice19j37tfnc7073df", "mice16wcn4wdp18whet", "mice10nfctc14de4174"})
        EXPECT_EQ(mice::idOf(mice::builtInLevel(++number)).text(), id);
}

TEST(Golden, BlindMicePhysicsOverRandomPlay) {
    const mice::Level level = test::drawnLevel(
        {"..........%...#.....", "..~...##..%.....^...", ".###......%.##......", "....SMALL.......###.",
         "...#####..#%%#......", "JUMP....SPEED..~GROW", "........@...........", "##%%#.######^###%#.#",
         "#LIFE..........%...#", "########.########%$#"});
    Random random(1);
    std::uint64_t trace = 0;
    for (int attempt = 0; attempt < 40; ++attempt) {
        mice::Run run(level);
        for (int step = 0; step < 300; ++step) {
            run.play(
                {{random.below(2) == 0, random.below(2) == 0, random.below(2) == 0, random.below(4) == 0},
                 1 + random.below(25)});
            for (const int value : {run.mouse().x, run.mouse().y, run.snakes()[0].x, run.snakes()[1].x,
                                    run.score().total(), static_cast<int>(run.bank().size())})
                trace = trace * 1'000'003 + static_cast<std::uint64_t>(value);
        }
    }
    EXPECT_EQ(trace, 17145379156944020193U);
}

} // namespace
} // namespace parlor

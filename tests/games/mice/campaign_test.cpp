#include "core/random.h"
#include "games/mice/coach/search/search.h"
#include "games/mice/coach/survey.h"
#include "games/mice/formats/campaign.h"
#include "support/levels.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace parlor::mice {
namespace {

std::ptrdiff_t countOf(int number, Tile tile) {
    return std::ranges::count(builtInLevel(number), tile);
}

TEST(MiceCampaign, TheFirstThreeWorldsFillOneScreenTheFourthSeveralAndEachRouteWinsUnhurt) {
    ASSERT_EQ(builtInCount(), 18);
    for (int number = 1; number <= builtInCount(); ++number) {
        mice::Run run(builtInLevel(number));
        const Events events = test::play(run, inputsText(builtInRoute(number)));
        EXPECT_TRUE(number <= 12 ? run.level().size() == screenSize
                                 : run.level().size().area() >= 3 * screenSize.area());
        EXPECT_EQ(run.outcome(), Outcome::Won) << number;
        EXPECT_EQ(std::ranges::count(events, EventKind::Hurt, &Event::what), 0);
    }
}

TEST(MiceCampaign, NothingHurtsAMouseThatWaitsAtStartOrAtACheckpoint) {
    for (int number = 1; number <= builtInCount(); ++number) {
        const Level level = builtInLevel(number);
        forEachCell(level.size(), [&](Cell cell) {
            if (level[cell] != Tile::Start && level[cell] != Tile::Checkpoint)
                return;
            Level moved = level;
            std::swap(moved[startOf(level)], moved[cell]);
            mice::Run run(moved);
            test::play(run, "-*3600");
            EXPECT_EQ(run.hearts(), mostHearts) << number << " at " << cell.x;
        });
    }
}

TEST(MiceCampaign, EachPowerThatALevelIsBuiltAroundIsProvedNeeded) {
    using enum Power;
    for (const auto& [number, power] :
         {std::pair{3, Grow}, {4, Jump},   {5, Small},  {6, Speed},  {7, Grow},   {8, Speed},
          {9, Jump},          {9, Speed},  {10, Grow},  {10, Small}, {11, Jump},  {11, Grow},
          {12, Jump},         {12, Speed}, {12, Small}, {13, Grow},  {14, Small}, {14, Speed},
          {15, Jump},         {15, Grow},  {16, Speed}, {16, Grow},  {17, Grow},  {17, Small},
          {17, Jump},         {18, Small}, {18, Speed}, {18, Jump},  {18, Grow}}) {
        Simulation start(builtInLevel(number));
        start.barred = Powers().with(power);
        EXPECT_TRUE(reachOf(start, Damage::Allowed, {}, Extent::UntilEnd).provesUnbeatable())
            << number << ' ' << ruleOf(power).word;
    }
}

TEST(MiceCampaign, InTwoLevelsJumpAndSpeedWantTheSameP) {
    for (const int number : {8, 12}) {
        const std::string letters = lettersOf(builtInLevel(number));
        EXPECT_EQ(lacking("JUMP", letters) + lacking("SPEED", letters), "");
        EXPECT_EQ(std::ranges::count(letters, 'P'), 1);
    }
}

TEST(MiceCampaign, EachShortLevelIsWonUnhurtByKeysThatChangeOnlySixTimesASecond) {
    for (int number = 1; number <= 12; ++number) {
        const Simulation start(builtInLevel(number));
        const Budget budget;
        Planner planner(start, Damage::RuledOut, budget);
        const SearchResult searched = searchRoute(
            start, planner, {.ticksPerChoice = 10, .grain = 150, .mostStates = 1'000'000}, budget);
        EXPECT_FALSE(routeOf(start, searched.inputs.value_or(std::vector<Input>()))
                         .value_or(Route{.hurts = true})
                         .hurts)
            << number;
    }
}

/// A message can offer a restart only where the prover can tell.
TEST(MiceCampaign, WhereverAPlayerStraysFromTheRouteTheProverKnowsWhetherTheLevelCanStillBeWon) {
    Random random(1);
    int deadEnds = 0;
    for (int round = 0; round < 6 * builtInCount(); ++round) {
        const int number = 1 + round % builtInCount();
        std::vector<Input> inputs = builtInRoute(number);
        inputs.resize(random.below(static_cast<int>(inputs.size())));
        for (int stray = 0; stray < 5; ++stray)
            inputs.push_back({{random.below(2) == 0, random.below(2) == 0, random.below(2) == 0, true, true},
                              1 + random.below(30)});
        inputs.push_back({{.guarded = true}, powerTicks});
        mice::Run run(builtInLevel(number));
        test::play(run, inputsText(inputs));
        if (run.outcome() != Outcome::Playing)
            continue;
        const Finding::Verdict verdict =
            prove(run.simulation(), Damage::Allowed, {.threads = 2}, {.rounds = 13, .advises = false})
                .verdict;
        EXPECT_NE(verdict, Finding::Verdict::Unknown) << number << ": " << inputsText(inputs);
        deadEnds += verdict == Finding::Verdict::Unbeatable ? 1 : 0;
    }
    EXPECT_GT(deadEnds, 0);
}

TEST(MiceCampaign, MedalTimesFollowFromTheProversRun) {
    const int par = routeOf(Simulation(builtInLevel(4)), builtInRoute(4)).value().ticks;
    const MedalTimes medals = builtInMedals(4);
    EXPECT_EQ(medals.medalFor(par * 135 / 100), Medal::Gold);
    EXPECT_EQ(medals.medalFor(medals.gold * ticksPerSecond + 1), Medal::Silver);
    EXPECT_EQ(medals.medalFor(par * 3), Medal::Bronze);
    EXPECT_EQ(medals.medalFor(par * 4), Medal::None);
}

TEST(MiceCampaign, TheReleasedLevelsKeepTheirIdsAndGoldTimes) {
    std::string all;
    for (int number = 1; number <= 12; ++number)
        all += fmt::format("{} {} ", idOf(builtInLevel(number)).text(), builtInMedals(number).gold);
    EXPECT_EQ(all, "mice10fpn1mngzvw0bx 13 "
                   "mice1t1y35kj501th3g 15 "
                   "mice1847w5b2mwsz83r 20 "
                   "mice1hwyqs0t6cz6g3x 14 "
                   "mice1vwbab85dep89aj 19 "
                   "mice1h8byyxx3s9y5am 24 "
                   "mice1r0ypwbfkt75b9j 19 "
                   "mice1amz9c6d9xe4g6v 17 "
                   "mice1xkt2ddwrzrsvb2 9 "
                   "mice19j37tfnc7073df 21 "
                   "mice16wcn4wdp18whet 14 "
                   "mice10nfctc14de4174 37 ");
}

TEST(MiceCampaign, TheFourthWorldLeavesAPersonRoomForError) {
    for (int number = 13; number <= builtInCount(); ++number)
        EXPECT_EQ(easeOf(builtInLevel(number), {}).kind, Ease::Kind::WithSlack) << number;
}

TEST(MiceCampaign, IntroHasTwoSnakesAndNeedsNoneOfItsLetters) {
    EXPECT_EQ(builtInName(1), "Intro");
    EXPECT_EQ(countOf(1, Tile::SnakeSpawn), 2);
    EXPECT_TRUE(std::ranges::is_permutation(lettersOf(builtInLevel(1)), std::string("JUMPLIFE")));

    Level bare = builtInLevel(1);
    forEachCell(bare.size(),
                [&](Cell cell) { bare[cell] = isLetter(bare[cell]) ? Tile::Empty : bare[cell]; });
    EXPECT_TRUE(prove(Simulation(bare), Damage::RuledOut, {}).route);
}

TEST(MiceCampaign, MediumHasThreeSnakesSpikesInMidAirAndAnExitHighUp) {
    const Level level = builtInLevel(2);
    EXPECT_EQ(countOf(2, Tile::SnakeSpawn), 3);
    EXPECT_TRUE(std::ranges::is_permutation(lettersOf(level), std::string("SPEEDJUMP")));
    int floating = 0;
    forEachCell(level.size(), [&](Cell cell) {
        floating += level[cell] == Tile::Spike && tileAt(level, {cell.x, cell.y + 1}) == Tile::Empty ? 1 : 0;
        EXPECT_TRUE(level[cell] != Tile::End || startOf(level).y - cell.y > 12);
    });
    EXPECT_GE(floating, 3);
}

TEST(MiceCampaign, HardHasFourSnakesManySpikesAndNoWayToTheEndWithoutGrow) {
    const Level level = builtInLevel(3);
    EXPECT_EQ(countOf(3, Tile::SnakeSpawn), 4);
    EXPECT_GT(countOf(3, Tile::Spike), 40);

    std::set<Cell> reached;
    for (std::vector<Cell> open{startOf(level)}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (!isSolid(level[cell]) && reached.insert(cell).second)
            forEachNeighbour(level.size(), cell, [&](Cell next) { open.push_back(next); });
    }
    EXPECT_TRUE(std::ranges::none_of(reached, [&](Cell cell) { return level[cell] == Tile::End; }));
}

} // namespace
} // namespace parlor::mice

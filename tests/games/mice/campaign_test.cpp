#include "games/mice/formats/campaign.h"
#include "support/levels.h"

#include <gmock/gmock.h>

#include <set>

namespace parlor::mice {
namespace {

std::string lettersOf(const Level& level) {
    std::string letters;
    for (const Tile tile : level)
        if (isLetter(tile))
            letters += static_cast<char>(tile);
    return letters;
}

std::ptrdiff_t countOf(int number, Tile tile) {
    return std::ranges::count(builtInLevel(number), tile);
}

TEST(MiceCampaign, EachLevelFillsTheScreenAndItsRecordedInputsWinUnhurt) {
    for (int number = 1; number <= builtInCount(); ++number) {
        mice::Run run(builtInLevel(number));
        const Events events = test::play(run, test::recordedInputs(number));
        EXPECT_EQ(run.level().size(), screenSize);
        EXPECT_EQ(run.outcome(), Outcome::Won) << number;
        EXPECT_EQ(std::ranges::count(events, Happening::Hurt, &Event::what), 0);
    }
}

TEST(MiceCampaign, IntroHasTwoSnakesAndNeedsNoneOfItsLetters) {
    EXPECT_EQ(builtInName(1), "Intro");
    EXPECT_EQ(countOf(1, Tile::SnakeSpawn), 2);
    EXPECT_TRUE(std::ranges::is_permutation(lettersOf(builtInLevel(1)), std::string("JUMPLIFE")));

    Level bare = builtInLevel(1);
    forEachCell(bare.size(),
                [&](Cell cell) { bare[cell] = isLetter(bare[cell]) ? Tile::Empty : bare[cell]; });
    EXPECT_TRUE(test::findRoute(bare, {}, 12));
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

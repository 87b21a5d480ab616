#include "support/levels.h"

#include <gmock/gmock.h>

namespace parlor::mice {
namespace {

using test::drawnLevel;
using test::play;
using test::played;
using Rows = std::vector<std::string>;

/// A flat level with room to jump, whose ground row holds `things`.
Rows lane(const std::string& things) {
    Rows rows(5, std::string(things.size(), '.'));
    rows.push_back(things);
    rows.emplace_back(things.size(), '#');
    return rows;
}

int countOf(const Events& events, EventKind what) {
    return static_cast<int>(std::ranges::count(events, what, &Event::what));
}

void playUntil(mice::Run& run, const std::string& keys, EventKind what) {
    while (countOf(play(run, keys), what) == 0)
        ASSERT_LT(run.ticks(), 5000);
}

TEST(MiceLetters, GoIntoTheBankOldestFirst) {
    const mice::Run run = played(lane("@ZAQ."), "R*60");
    EXPECT_EQ(run.bank(), "ZAQ");
    EXPECT_EQ((run.tiles()[{1, 5}]), Tile::Empty);
}

TEST(MiceLetters, AWordFiresInAnyOrderAndUsesItsOldestLetters) {
    const mice::Run run = played(lane("@PXPMUJ."), "R*90");
    EXPECT_GT(run.ticksLeftOf(Power::Jump), 0);
    EXPECT_EQ(run.bank(), "XP");
}

TEST(MiceLetters, SpeedNeedsTwoEsAndSmallTwoLs) {
    EXPECT_EQ(played(lane("@SPEDMAL."), "R*90").bank(), "SPEDMAL");
    EXPECT_GT(played(lane("@SPEDE."), "R*90").ticksLeftOf(Power::Speed), 0);
    EXPECT_GT(played(lane("@SMALL."), "R*90").ticksLeftOf(Power::Small), 0);
}

TEST(MiceLetters, OfTwoWordsTheFirstInTheTableFires) {
    EXPECT_EQ(played(lane("@SEEDJUMP."), "R*120").bank(), "SEED");
    EXPECT_EQ(played(lane("@MALLPEEDS."), "R*120").bank(), "MALL");
}

TEST(MicePowers, LifeWaitsAtFullHeartsAndFiresWhenOneIsLost) {
    mice::Run run = played(lane("@LIFE.....^."), "R*50");
    EXPECT_EQ(run.bank(), "LIFE");
    playUntil(run, "R", EventKind::Hurt);
    EXPECT_EQ(run.hearts(), 3);
    EXPECT_EQ(run.bank(), "");
    play(run, "L*1200");
    EXPECT_EQ(run.bank(), "") << "its letters do not return";
}

TEST(MicePowers, LifeRestoresALostHeart) {
    EXPECT_EQ(played(lane("@^LIF.."), "R*90").hearts(), 2);
    EXPECT_EQ(played(lane("@^LIFE."), "R*90").hearts(), 3);
}

TEST(MicePowers, AWaitingLifeReservesNoLetter) {
    EXPECT_EQ(played(lane("@LIFESPED."), "R*120").bank(), "LIF");
}

TEST(MicePowers, SpeedRunsOneAndThreeQuarterTimesAsFast) {
    EXPECT_EQ(played(lane("@SPEED" + std::string(30, '.')), "R*70").mouse().speedX, 7 * pixel);
}

TEST(MicePowers, GrowBreaksWhatItRunsIntoAndKeepsItsHitbox) {
    EXPECT_EQ(played(lane("@GRO.%.$"), "R*120").mouseTile().x, 4);
    const mice::Run run = played(lane("@GROW%.$"), "R*120");
    EXPECT_EQ(run.outcome(), Outcome::Won);
    EXPECT_EQ(run.hitbox().bottom - run.hitbox().top, uprightShape.height);
}

TEST(MicePowers, GrowBreaksWhatItJumpsInto) {
    const mice::Run run = played({"......", ".....%", "......", "@GROW.", "######"}, "R*60 J*20");
    EXPECT_EQ((run.tiles()[{5, 1}]), Tile::Empty);
}

TEST(MicePowers, GrowBreaksOneTileBelowOnlyOnDown) {
    const Rows rows{"........", "@GROW...", "####%%%%", "........", "########"};
    mice::Run run = played(rows, "R*42 J*70 -*10");
    EXPECT_EQ(std::ranges::count(run.tiles(), Tile::Destructible), 4);
    EXPECT_EQ(countOf(play(run, "D*1 -*40"), EventKind::BlockBroken), 1);
    EXPECT_EQ(run.mouseTile().y, 3);
    EXPECT_EQ(played({"..", "@.", "%%", ".."}, "D*60").mouseTile().y, 1);
}

TEST(MicePowers, SmallFitsAGapOneTileHighAndEndsOnlyWithRoom) {
    mice::Run run = played({".......####....", "@SMALL.........", "###############"}, "R*70 -*1000");
    EXPECT_EQ(run.mouseTile(), (Cell{9, 1}));
    EXPECT_EQ(run.hitbox().bottom - run.hitbox().top, tileSide / 2);
    play(run, "R*40");
    EXPECT_EQ(run.ticksLeftOf(Power::Small), 0);
}

TEST(MicePowers, SmallEndsBesideAWall) {
    EXPECT_EQ(played(lane("@SMALL."), "R*1000").ticksLeftOf(Power::Small), 0);
}

TEST(MicePowers, LastFifteenSecondsWarnAndGiveTheirLettersBack) {
    mice::Run run(drawnLevel(lane("@JUMP...")));
    playUntil(run, "R", EventKind::PowerFired);
    EXPECT_EQ(countOf(play(run, "R*899"), EventKind::PowerFading), 1);
    EXPECT_EQ(run.ticksLeftOf(Power::Jump), 1);
    EXPECT_EQ(countOf(play(run, "-"), EventKind::LetterReturned), 4);
    EXPECT_EQ(run.tiles(), run.level());
    EXPECT_EQ(countOf(play(run, "L*90"), EventKind::PowerFired), 1);
}

TEST(MicePowers, RunSideBySideAndRestartWhenFiredAgain) {
    mice::Run run(drawnLevel(lane("@JUMPGROWJUMP...")));
    for (int word = 0; word < 3; ++word)
        playUntil(run, "R", EventKind::PowerFired);
    EXPECT_EQ(run.ticksLeftOf(Power::Jump), 900);
    EXPECT_EQ(run.ticksLeftOf(Power::Grow), 900 - 32);
    EXPECT_EQ(countOf(play(run, "R*900"), EventKind::LetterReturned), 12);
}

TEST(MiceHearts, ASpikeCostsOneWithASecondOfSafetyAndZeroEndsTheGame) {
    mice::Run run(drawnLevel(lane("@^")));
    playUntil(run, "R", EventKind::Hurt);
    play(run, "R*59");
    EXPECT_EQ(run.hearts(), 2);
    play(run, "R");
    EXPECT_EQ(run.hearts(), 1);
    EXPECT_EQ(countOf(play(run, "R*500"), EventKind::GameOver), 1);
    EXPECT_EQ(run.outcome(), Outcome::Lost);
}

TEST(MiceHearts, ASnakeCostsOne) {
    EXPECT_EQ(played(lane("~..@........"), "-*100").hearts(), 2);
}

TEST(MiceHearts, HazardsHurtOnlyWellInsideTheirTile) {
    mice::Run run(drawnLevel(lane("@..^")));
    playUntil(run, "R", EventKind::Hurt);
    EXPECT_GT(run.hitbox().right, 3 * tileSide + 7 * pixel);
    EXPECT_LT(biteOf({}).right - biteOf({}).left, tileSide * 2 / 3);
}

TEST(MiceHearts, FallingOutCostsOneAndReturnsToStart) {
    mice::Run run(drawnLevel({"....", "@...", "#..."}));
    playUntil(run, "R", EventKind::Respawned);
    EXPECT_EQ(run.hearts(), 2);
    EXPECT_EQ(run.mouseTile(), (Cell{0, 1}));
}

TEST(MiceScore, IsTenThousandLessTenthsOfASecondPlusHeartsAndNeverBelowZero) {
    EXPECT_EQ(played(lane("@."), "-*5").score().total(), 13'000);
    EXPECT_EQ(played(lane("@."), "-*6").score().total(), 12'999);
    EXPECT_EQ(played(lane("@^.."), "R*60").score().total(), 11'990);
    EXPECT_EQ(scoreOf(100'000, 3).total(), 0);
}

TEST(MiceEvents, TellWhatHappenedAndTheRunStopsAtTheEnd) {
    mice::Run run(drawnLevel(lane("@^JUMP$")));
    const Events events = play(run, "R*600");
    EXPECT_EQ(countOf(events, EventKind::LetterTaken), 4);
    EXPECT_EQ(countOf(events, EventKind::PowerFired), 1);
    EXPECT_EQ(countOf(events, EventKind::Hurt), 1);
    EXPECT_EQ(countOf(events, EventKind::LevelComplete), 1);
    EXPECT_GE(countOf(events, EventKind::ScoreChanged), run.ticks() / 6);
    EXPECT_LT(run.ticks(), 60);
}

} // namespace
} // namespace parlor::mice

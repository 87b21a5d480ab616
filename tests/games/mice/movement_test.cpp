#include "core/random.h"
#include "support/levels.h"

#include <gmock/gmock.h>

#include <set>

namespace parlor::mice {
namespace {

using test::drawnLevel;
using test::play;
using test::played;
using Rows = std::vector<std::string>;

Abilities with(Power power) {
    Abilities abilities;
    ruleOf(power).modify(abilities);
    return abilities;
}

Rows field(int width, int height) {
    Rows rows(height, std::string(width, '.'));
    rows[height - 2][1] = '@';
    rows[height - 1] = std::string(width, '#');
    return rows;
}

/// Tries every moment to set off and to jump, so all forgiveness is counted in. Going left, slowing down
/// and cutting a jump short never help here.
bool canStandAtTheRightEdge(const Rows& rows, const Abilities& abilities) {
    const Level level = drawnLevel(rows);
    Terrain terrain(level);
    std::vector<Body> open{bodyAtStart(level, startOf(level))};
    std::set<Body> seen;
    for (Events events; !open.empty(); events.clear()) {
        const Body body = open.back();
        open.pop_back();
        if (tileIndex(body.x) == level.size().width - 1 && isGrounded(body, abilities.shape, terrain))
            return true;
        for (const Keys keys : {Keys{.jump = true}, {}, {.right = true}, {.right = true, .jump = true}}) {
            Body next = body;
            moveMouse(next, keys, abilities, terrain, events);
            next.bufferedJumpTicks = 0; // Pressing again on landing does the same.
            const bool slowInTheAir =
                next.graceTicks == 0 && body.speedX == abilities.runSpeed && !keys.right;
            const bool cutShort = body.speedY < 0 && !keys.jump;
            if (tileIndex(next.y) < level.size().height && !slowInTheAir && !cutShort &&
                (keys.right || next.speedX == 0) && seen.insert(next).second)
                open.push_back(next);
        }
    }
    return false;
}

Rows ledge(int height) {
    Rows rows = field(5, 14);
    for (int step = 0; step < height; ++step)
        rows[12 - step].replace(3, 2, "##");
    return rows;
}

Rows gap(int width) {
    Rows rows = field(width + 4, 8);
    rows.back().replace(3, width, width, '.');
    return rows;
}

int riseOf(const std::string& inputs) {
    mice::Run run(drawnLevel(field(4, 10)));
    const int ground = run.mouse().y;
    int highest = ground;
    for (const Input& input : parseInputs(inputs))
        for (int tick = 0; tick < input.ticks; ++tick) {
            run.play({input.keys});
            highest = std::min(highest, run.mouse().y);
        }
    return (ground - highest) / pixel;
}

bool jumps(mice::Run run, const std::string& inputs) {
    return std::ranges::count(play(run, inputs), EventKind::Jumped, &Event::what) > 0;
}

TEST(MiceMovement, RunsSevenAndAHalfTilesASecondAfterAQuickStart) {
    mice::Run run = played(field(20, 3), "R*5");
    const int from = run.mouse().x;
    play(run, "R*60");
    EXPECT_EQ(run.mouse().x - from, tileSide * 15 / 2);
}

TEST(MiceMovement, TheHitboxIsUnderOneTileWideAndAboutOneAndAHalfHigh) {
    const Box box = mice::Run(drawnLevel(field(4, 3))).hitbox();
    EXPECT_NEAR(1.0 * (box.right - box.left) / tileSide, 0.85, 0.1);
    EXPECT_NEAR(1.0 * (box.bottom - box.top) / tileSide, 1.5, 0.1);
}

TEST(MiceMovement, APlainJumpClimbsThreeTilesButNeverFour) {
    EXPECT_TRUE(canStandAtTheRightEdge(ledge(3), {}));
    EXPECT_FALSE(canStandAtTheRightEdge(ledge(4), {}));
}

TEST(MiceMovement, WithJumpItClimbsSevenButNeverNine) {
    EXPECT_TRUE(canStandAtTheRightEdge(ledge(7), with(Power::Jump)));
    EXPECT_FALSE(canStandAtTheRightEdge(ledge(9), with(Power::Jump)));
}

TEST(MiceMovement, APlainJumpClearsSixTilesButNeverNine) {
    EXPECT_TRUE(canStandAtTheRightEdge(gap(6), {}));
    EXPECT_FALSE(canStandAtTheRightEdge(gap(9), {}));
}

TEST(MiceMovement, DropsDownAShaftOneTileWideFromAnyRunUp) {
    for (int nudge = 0; nudge < 8; ++nudge)
        EXPECT_EQ(played({"......", "@.....", "###.##", "###.##", "###.##", "######"},
                         "R*" + std::to_string(nudge) + " -*9 R*90")
                      .mouseTile(),
                  (Cell{3, 4}));
}

TEST(MiceMovement, DropsDownAShaftWhereverItIsWithSpeedToo) {
    for (int shaft = 8; shaft < 24; ++shaft) {
        Rows rows = field(26, 3);
        rows[1].replace(2, 5, "SPEED");
        rows[2][shaft] = '.';
        EXPECT_LT(played(rows, "R*180").hearts(), 3) << shaft;
    }
}

TEST(MiceMovement, NeedsTwoTilesOfHeadroom) {
    EXPECT_EQ(played({"..#..", "..#..", "@...$", "#####"}, "R*90").mouseTile().x, 1);
    EXPECT_EQ(played({"..#..", ".....", "@...$", "#####"}, "R*90").outcome(), Outcome::Won);
}

TEST(MiceMovement, TheLeftRightAndTopEdgesAreSolid) {
    EXPECT_EQ(played(field(4, 3), "L*60").hitbox().left, 0);
    EXPECT_EQ(played(field(4, 3), "R*60").hitbox().right, 4 * tileSide);
    EXPECT_EQ(played(field(4, 3), "J*2").hitbox().top, 0);
}

TEST(MiceMovement, JumpsHigherTheLongerTheKeyIsHeld) {
    EXPECT_EQ(riseOf("J*40"), 120);
    EXPECT_LT(riseOf("J*10 -*40"), 110);
    EXPECT_LT(riseOf("J*1 -*40"), riseOf("J*10 -*40") - 30);
    EXPECT_GT(riseOf("J*1 -*40"), 32);
}

TEST(MiceMovement, HoldingTheKeyJumpsOnce) {
    EXPECT_FALSE(jumps(played(field(4, 10), "J*1"), "J*200"));
}

TEST(MiceMovement, AJumpIsStillAllowedForSixTicksAfterALedge) {
    mice::Run run(drawnLevel({".......", "@......", "#......", ".......", "......."}));
    while (run.grounded())
        play(run, "R");
    EXPECT_TRUE(jumps(run, "R*5 RJ"));
    EXPECT_FALSE(jumps(run, "R*6 RJ"));
}

TEST(MiceMovement, AJumpPressedFiveTicksBeforeLandingIsKept) {
    const Rows drop{"...", ".@.", "...", "...", "###"};
    mice::Run falling(drawnLevel(drop));
    while (!falling.grounded())
        play(falling, "-");
    EXPECT_TRUE(jumps(played(drop, "-*" + std::to_string(falling.ticks() - 5)), "J*20"));
    EXPECT_FALSE(jumps(played(drop, "-*" + std::to_string(falling.ticks() - 6)), "J*20"));
}

TEST(MiceMovement, ForgivesTheCornerOfACeilingAndOfALedge) {
    Terrain terrain(drawnLevel({"...", "...", "..#", "...", "...", "###"}));
    Events events;
    const auto after = [&](Body body, Keys keys, int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            moveMouse(body, keys, {}, terrain, events);
        return body;
    };
    const int touching = 2 * tileSide - uprightShape.width / 2;
    EXPECT_LT(after({.x = touching + 8 * pixel, .y = 5 * tileSide}, {.jump = true}, 12).y, 3 * tileSide);
    EXPECT_GT(after({.x = touching + 9 * pixel, .y = 5 * tileSide}, {.jump = true}, 12).y, 4 * tileSide);
    EXPECT_EQ(after({.x = touching, .y = 2 * tileSide + 6 * pixel}, {.right = true}, 5).y, 2 * tileSide);
    EXPECT_GT(after({.x = touching, .y = 2 * tileSide + 7 * pixel}, {.right = true}, 5).y, 2 * tileSide);
}

TEST(MiceMovement, NeverEndsUpInsideOrJumpsPastASolidTileWithAnyPower) {
    Random random(7);
    for (int attempt = 0; attempt < 60; ++attempt) {
        Rows rows = field(24, 14);
        const std::string things = "#####%%%JUMPSPEEDGROWSMALL";
        for (int count = 0; count < 130; ++count)
            rows[random.below(13)][3 + random.below(21)] = things[random.below(count % 2 == 0 ? 8 : 26)];
        const std::string word(ruleOf(allPowers.at(attempt % 5)).word);
        rows[11].replace(0, word.size(), word);
        mice::Run run(drawnLevel(rows));
        Keys keys;
        for (int tick = 0; tick < 2500; ++tick) {
            if (random.below(12) == 0)
                keys = {random.below(3) == 0, random.below(2) == 0, random.below(2) == 0,
                        random.below(5) == 0};
            const Body before = run.mouse();
            run.play({keys});
            ASSERT_FALSE(isBlocked(run.tiles(), run.hitbox())) << attempt << ' ' << tick;
            ASSERT_LT(std::abs(run.mouse().x - before.x), tileSide);
            ASSERT_LT(std::abs(run.mouse().y - before.y), tileSide);
        }
    }
}

TEST(MiceMovement, AStartUnderALowCeilingStillHoldsTheMouse) {
    for (const Rows& rows : {Rows{"###", ".@.", "...", "###"}, Rows{".@.", "###"}}) {
        const mice::Run run = played(rows, "-*30");
        EXPECT_FALSE(isBlocked(run.tiles(), run.hitbox()));
        EXPECT_FALSE(isBlocked(run.tiles(), mice::Run(drawnLevel(rows)).hitbox()));
    }
}

TEST(MiceMovement, ARunDoesNotDependOnHowItsTicksAreGrouped) {
    EXPECT_TRUE(played(field(20, 8), "RJ*50") == played(field(20, 8), "RJ*1 rj*20 JR*0 JR*29"));
}

TEST(MiceSnakes, DropToTheGroundAndSetOffRightwardsAtAboutTwoTilesASecond) {
    mice::Run run = played({"@#~.......", "##........", "..........", "##########"}, "-*30");
    const Snake landed = run.snakes().front();
    EXPECT_EQ(landed.y, 3 * tileSide);
    play(run, "-*60");
    EXPECT_NEAR(1.0 * (run.snakes().front().x - landed.x) / tileSide, 2, 0.1);
}

TEST(MiceSnakes, TurnAtWallsSpikesAndLedges) {
    for (const Rows& rows :
         {Rows{"@.#.~.#.", "########"}, Rows{"@.^.~.^.", "########"}, Rows{"@...~...", "#..###.."}}) {
        mice::Run run(drawnLevel(rows));
        std::set<int> columns;
        for (int tick = 0; tick < 600; ++tick) {
            play(run, "-");
            columns.insert(tileIndex(run.snakes().front().x));
        }
        EXPECT_THAT(columns, testing::ElementsAre(3, 4, 5));
    }
}

TEST(MiceLedges, BearTheMouseFromAboveAndLetItThroughFromBelowOrWithDown) {
    const std::vector<std::string> rows{"....$", ".....", ".....", "---..", ".....", "@....", "#####"};
    mice::Run run = test::played(rows, "J*60");
    EXPECT_EQ(run.mouse().y, 3 * tileSide);
    EXPECT_TRUE(run.grounded());
    test::play(run, "D*4 -*40");
    EXPECT_EQ(run.mouse().y, 6 * tileSide);
    EXPECT_EQ(test::played({".....", "@---$", "#####"}, "R*40").outcome(), Outcome::Won)
        << "They are air from the side.";
}

TEST(MiceLedges, ASnakeLandsOnOneAndTurnsAtItsEnds) {
    mice::Run run(test::drawnLevel({"..~...", "......", ".---..", "......", "@....$", "######"}));
    for (int second = 0; second < 10; ++second) {
        test::play(run, "-*60");
        EXPECT_EQ(run.snakes().at(0).y, 2 * tileSide);
    }
}

TEST(MiceSprings, ThrowTheMouseEquallyHighWhateverTheKeys) {
    std::vector<std::string> rows(12, "...");
    rows.insert(rows.end(), {"@.$", "=##"});
    for (const char* keys : {"-*38", "J*38", "J*3 D*35"})
        EXPECT_EQ(13 * tileSide - test::played(rows, keys).mouse().y, 2812) << keys;
}

TEST(MiceCheckpoints, AFallLeadsBackToTheOneTouchedLastAndStillCostsAHeart) {
    mice::Run run(test::drawnLevel({".........", ".........", "@.!.!...$", "######..#"}));
    const Events events = test::play(run, "R*50 -*40");
    EXPECT_EQ(std::ranges::count(events, EventKind::CheckpointReached, &Event::what), 2);
    EXPECT_EQ(run.mouseTile(), (Cell{4, 2}));
    EXPECT_EQ(run.hearts(), mostHearts - 1);
}

} // namespace
} // namespace parlor::mice

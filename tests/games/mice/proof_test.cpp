#include "core/random.h"
#include "games/mice/coach/prover.h"
#include "games/mice/coach/search/search.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/words/verdicts.h"
#include "support/files.h"
#include "support/levels.h"

#include <gmock/gmock.h>

namespace parlor::mice {
namespace {

using test::drawnLevel;
using testing::HasSubstr;
using Verdict = Finding::Verdict;

Finding findingFor(const std::vector<std::string>& rows, Damage damage = Damage::Allowed,
                   Powers barred = {}) {
    Simulation start(drawnLevel(rows));
    start.barred = barred;
    return prove(start, damage, {});
}

/// Cramped and full of everything, so that play meets every rule often.
Level jumble(Random& random) {
    Level level({9 + random.below(6), 7 + random.below(8)}, Tile::Empty);
    const auto scatter = [&](Tile tile, int count) {
        for (int each = 0; each < count; ++each)
            level[level.size().cellAt(random.below(level.size().area()))] = tile;
    };
    scatter(Tile::Wall, 8 + random.below(30));
    scatter(Tile::Destructible, random.below(14));
    scatter(Tile::Spike, random.below(5));
    scatter(Tile::SnakeSpawn, random.below(2));
    scatter(Tile::Ledge, random.below(12));
    scatter(Tile::Spring, random.below(4));
    scatter(Tile::Checkpoint, random.below(4));
    const Cell start = level.size().cellAt(random.below(level.size().area() - 1));
    std::string letters;
    for (const Power power : timedPowers)
        letters += random.below(3) == 0 ? ruleOf(power).word : "";
    // In these, two words want one letter.
    constexpr std::array rivals{"JUMPSEED", "SPEEDMALL", "JUMPSALL"};
    for (const char letter : random.below(3) == 0 ? rivals.at(random.below(rivals.size())) : letters)
        level[level.size().clamp({start.x + random.below(5) - 2, start.y + random.below(4) - 1})] =
            static_cast<Tile>(letter);
    level[level.size().cellAt(level.size().area() - 1)] = Tile::End;
    level[start] = Tile::Start;
    return level;
}

/// How often the random play has met each rule.
struct Met {
    int powers = 0;
    int ledges = 0;
    int springs = 0;
    int checkpoints = 0;
};

void expectPlayStaysWithin(const Simulation& from, Damage damage, Random& random, Met& met) {
    const Reach reach = reachOf(from, damage, {}, Extent::Whole);
    EXPECT_EQ(reach.ending, Flood::Ending::Complete);
    for (int attempt = 0; attempt < 12; ++attempt) {
        Simulation state = from;
        Keys keys;
        for (Events events;
             state.vitals.ticks < from.vitals.ticks + 2500 && state.vitals.outcome == Outcome::Playing;
             events.clear()) {
            if (random.below(2 + attempt) == 0)
                keys = {random.below(2) == 0, random.below(2) == 0, random.below(2) == 0,
                        random.below(4) == 0};
            state.vitals.hearts = mostHearts;
            state.tick(keys, events);
            if (damage == Damage::RuledOut && state.vitals.hearts < mostHearts)
                break;
            if (state.vitals.outcome == Outcome::Won ? !reach.flood->reachesEnd()
                                                     : !reach.flood->allows(state)) {
                const Body& mouse = state.vitals.mouse;
                ADD_FAILURE() << "x " << mouse.x << ", y " << mouse.y << ", speed " << mouse.speedY
                              << ", grace " << mouse.graceTicks << ", powers " << state.vitals.powers().bits()
                              << " of " << reach.powers.bits() << ", tick " << state.vitals.ticks
                              << ", damage " << static_cast<int>(damage) << '\n'
                              << testing::PrintToString(rowsOf(from.level().size(), [&](Cell cell) {
                                     return static_cast<char>(from.level()[cell]);
                                 }));
                return;
            }
            met.powers += state.vitals.powers() != Powers() ? 1 : 0;
            met.ledges += state.terrain.under(state.hitbox(), Tile::Ledge) ? 1 : 0;
            met.springs += std::ranges::count(events, EventKind::Sprung, &Event::what) > 0 ? 1 : 0;
            if (std::ranges::count(events, EventKind::Respawned, &Event::what) > 0 &&
                state.level()[state.home()] == Tile::Checkpoint)
                ++met.checkpoints;
        }
    }
}

TEST(MiceProof, EveryStateOfRandomPlayLiesWithinWhatItAllows) {
    Random random(1);
    Met met;
    for (int round = 0; round < 700 && !HasFailure(); ++round) {
        Simulation state(jumble(random));
        // Also from the middle of a run, as "Show me" and the watch for dead ends ask.
        Events events;
        for (int tick = round % 3 == 0 ? random.below(400) : 0;
             tick > 0 && state.vitals.outcome == Outcome::Playing; --tick)
            state.tick({tick % 50 < 20, tick % 70 < 30, tick % 23 < 15, false, true}, events);
        if (state.vitals.outcome == Outcome::Playing)
            expectPlayStaysWithin(state, round % 2 == 0 ? Damage::Allowed : Damage::RuledOut, random, met);
    }
    EXPECT_GT(met.powers, 50'000);
    EXPECT_GT(met.ledges, 20'000);
    EXPECT_GT(met.springs, 2000);
    EXPECT_GT(met.checkpoints, 2000);
}

TEST(MiceProof, TheCheckForWallsNeverRefusesWhatTheFloodReaches) {
    Random random(2);
    int walledIn = 0;
    for (int round = 0; round < 9000; ++round) {
        if (const Simulation start(jumble(random)); isWalledIn(start, Damage::Allowed)) {
            ++walledIn;
            EXPECT_FALSE(reachOf(start, Damage::Allowed, {}, Extent::UntilEnd).flood->reachesEnd()) << round;
        }
    }
    EXPECT_GT(walledIn, 10);
}

TEST(MiceProof, KnowsTheLimitsOfAJump) {
    const auto ledge = [](int height) {
        std::vector<std::string> rows(6, "........");
        rows.emplace_back(".......$");
        rows.insert(rows.end(), height, ".....###");
        rows.back()[0] = '@';
        rows.emplace_back("########");
        return findingFor(rows).verdict;
    };
    EXPECT_EQ(ledge(3), Verdict::Beatable);
    EXPECT_EQ(ledge(4), Verdict::Unbeatable);
    const auto gap = [](std::size_t width) {
        std::vector<std::string> rows(6, std::string(width + 6, '.'));
        rows.push_back("@.." + std::string(width, '.') + "..$");
        rows.push_back("###" + std::string(width, '.') + "###");
        return findingFor(rows).verdict;
    };
    EXPECT_EQ(gap(7), Verdict::Beatable);
    EXPECT_EQ(gap(9), Verdict::Unbeatable);
}

TEST(MiceProof, GivesAReasonThatAMakerCanActOn) {
    const auto reason = [](const std::vector<std::string>& rows, Damage damage = Damage::Allowed) {
        return findingText(findingFor(rows, damage));
    };
    EXPECT_EQ(reason({"........", "........", "........", ".......$", "....####", "....####", "....####",
                      "....####", "@JUM####", "########"}),
              "End is 5 tiles above the highest ledge in reach. There is no P for JUMP.");
    EXPECT_EQ(reason({"..#.", "@.#$", "####"}), "Walls close off every way from Start to End.");
    EXPECT_EQ(reason({".....%..", "@GRO.%W$", "########"}),
              "Crates block the way to End, at 5,0. The W for GROW is out of reach.");
    EXPECT_EQ(reason({"....###.", "@SAL...$", "########"}),
              "The way to End leads through a gap one tile high, at 4,1. SMALL needs more letters: M and L.");
    EXPECT_EQ(reason({".....", "@.^.$", "#####"}, Damage::RuledOut), "Every way to End costs a heart.");
    EXPECT_THAT(reason({".....", "@.^.$", "#####"}), HasSubstr("It costs a heart"));
}

TEST(MiceProof, AdvisesOnlyPowersThatWouldHelp) {
    const auto behindWall = [](std::size_t height) {
        std::vector<std::string> rows(14 - height, "..........");
        rows.insert(rows.end(), height, ".....#....");
        rows.back() = "@....#...$";
        rows.emplace_back("##########");
        return findingText(findingFor(rows));
    };
    EXPECT_EQ(behindWall(5),
              "A wall 5 tiles high is in the way, at 5,13. It could be won with JUMP, but the level "
              "does not have the letters.");
    EXPECT_EQ(behindWall(10), "A wall 10 tiles high is in the way, at 5,13. No power would help.");
    std::vector<std::string> gap(8, std::string(22, '.'));
    gap.push_back("@SPEE" + std::string(16, '.') + '$');
    gap.push_back("######" + std::string(12, '.') + "####");
    EXPECT_EQ(findingText(findingFor(gap)),
              "A gap 12 tiles wide is in the way, from 6,9. There is no D for SPEED.");
}

TEST(MiceProof, NamesABarredWordOnlyIfItWouldHelp) {
    const auto behindWall = [](std::size_t height) {
        std::vector<std::string> rows(13 - height, "..........");
        rows.insert(rows.end(), height, ".....#....");
        rows.insert(rows.end(), {"@JUMP#...$", "##########"});
        return findingText(findingFor(rows, Damage::Allowed, Powers().with(Power::Jump)));
    };
    EXPECT_EQ(behindWall(4), "A wall 5 tiles high is in the way, at 5,13. JUMP is ruled out.");
    EXPECT_THAT(behindWall(9), testing::Not(HasSubstr("JUMP")));
}

TEST(MiceProof, BlamesNoCrateAndNoGapThatTheLevelLacks) {
    Random random(3);
    int advised = 0;
    for (int round = 0; round < 150; ++round) {
        Level level({10 + random.below(5), 5}, Tile::Empty);
        level[{3 + random.below(6), random.below(2)}] = Tile::Start;
        level[{0, 3}] = Tile::End;
        level[{0, 4}] = level[{random.below(2), 4}] = Tile::Wall;
        const Obstacle obstacle =
            prove(Simulation(level), Damage::Allowed, {}, {.rounds = 4}).obstacle.value_or(Obstacle());
        EXPECT_NE(obstacle.kind, Obstacle::Kind::Crates);
        EXPECT_NE(obstacle.kind, Obstacle::Kind::LowGap);
        EXPECT_EQ(std::ranges::count(obstacle.wants, Power::Grow, &Obstacle::MissingPower::power), 0);
        advised += obstacle.tiles > 0 ? 1 : 0;
    }
    EXPECT_GT(advised, 10);
}

TEST(MiceProof, KnowsThatOnePServesOneWordAtATime) {
    const auto leap = [](const std::string& letters) {
        std::vector<std::string> rows(10, std::string(42, '.'));
        rows.push_back('@' + letters + std::string(40 - letters.size(), '.') + '$');
        rows.push_back(std::string(22, '#') + std::string(16, '.') + "####");
        return findingText(findingFor(rows));
    };
    EXPECT_THAT(leap("PJUMPSEED"), testing::StartsWith("A way takes"));
    EXPECT_THAT(leap("PJUMSEED"),
                testing::EndsWith("It could be won with JUMP and SPEED at once, but they want the same P."));
}

TEST(MiceProof, KnowsTheLimitOfASpring) {
    const auto ledge = [](int height) {
        std::vector<std::string> rows(4, "........");
        rows.emplace_back(".......$");
        rows.insert(rows.end(), height, ".....###");
        rows.back()[0] = '@';
        rows.emplace_back("###=####");
        return findingFor(rows).verdict;
    };
    EXPECT_EQ(ledge(8), Verdict::Beatable);
    EXPECT_EQ(ledge(9), Verdict::Unbeatable);
}

TEST(MiceProver, ASearchThatCannotBeatItsTimeFromTheStartFindsNothing) {
    const Simulation start(builtInLevel(1));
    const Budget budget;
    Planner planner(start, Damage::RuledOut, budget);
    EXPECT_FALSE(searchRoute(start, planner, {.tickToBeat = 1}, budget).inputs);
}

TEST(MiceProver, FindsTheLongestLeap) {
    std::vector<std::string> rows(10, std::string(60, '.'));
    rows.push_back("@JUMP" + std::string(54, '.') + '$');
    rows.push_back(std::string(40, '#') + std::string(10, '.') + std::string(10, '#'));
    EXPECT_TRUE(prove(Simulation(drawnLevel(rows)), Damage::RuledOut, {}, {.rounds = 4}).route);
}

TEST(MiceSurvey, TellsANeededWordFromOneThatCanBeSkippedAndShowsTheSkip) {
    const Level level = drawnLevel({"............%.", "............%.", "............%.", "............%.",
                                    "@GROWJUMP...%$", "##############"});
    ASSERT_THAT(wordsOf(level), testing::ElementsAre(Power::Jump, Power::Grow));
    EXPECT_EQ(needText(needFor(Power::Grow, level, {})), "GROW is needed: without it End is out of reach.");
    const WordNeed jump = needFor(Power::Jump, level, {});
    EXPECT_THAT(needText(jump), testing::StartsWith("JUMP can be skipped."));
    EXPECT_EQ(routeOf(Simulation(level), jump.without.route.value().inputs).value().used,
              Powers().with(Power::Grow));
}

TEST(MiceSurvey, TellsAPersonsWayFromAnExactOne) {
    const auto gap = [](std::size_t width) {
        std::vector<std::string> rows(6, std::string(width + 12, '.'));
        rows.push_back("@" + std::string(width + 10, '.') + '$');
        rows.push_back("#########" + std::string(width, '.') + "###");
        return easeOf(drawnLevel(rows), {});
    };
    const Ease easy = gap(5);
    EXPECT_EQ(easy.kind, Ease::Kind::WithSlack);
    const std::vector<Input>& inputs = easy.route.value().inputs;
    for (const Input& input : std::span(inputs).first(inputs.size() - 1))
        EXPECT_GE(input.ticks, 10);
    EXPECT_NE(gap(7).kind, Ease::Kind::WithSlack);
    EXPECT_EQ(gap(9).kind, Ease::Kind::Machine);
}

TEST(MiceProver, GetsTheSampleLevelsRight) {
    const std::optional<std::string> folder = test::sample("mice/prover");
    if (!folder)
        GTEST_SKIP() << "PARLOR_SAMPLES_DIR is not set.";
    const auto textFor = [&](const char* name) {
        const Simulation start(readLevel(readTextFile(*folder + '/' + name)).level);
        return findingText(prove(start, Damage::Allowed, {.threads = 2}, {.rounds = 10}));
    };
    EXPECT_THAT(textFor("too-far.csv"), testing::StartsWith("End is out of reach."));
    EXPECT_THAT(textFor("low-tunnel.csv"),
                testing::AllOf(HasSubstr("a gap one tile high"), HasSubstr("SMALL")));
    EXPECT_THAT(textFor("tight-jump.csv"), testing::StartsWith("A way takes"));
}

TEST(MiceProof, WhatItCanNeitherWinNorRuleOutIsUnknown) {
    const Finding finding =
        prove(Simulation(drawnLevel(
                  {std::string(60, '.'), "@." + std::string(57, '^') + '$', std::string(60, '#')})),
              Damage::Allowed, {}, {.rounds = 6});
    EXPECT_EQ(finding.verdict, Verdict::Unknown);
    EXPECT_THAT(findingText(finding),
                testing::AllOf(HasSubstr("hearts"), HasSubstr("The search got as far as")));
    EXPECT_GT(finding.furthest.value().place.x, 10);
}

TEST(MiceProver, AWayWithoutAWordKeepsClearOfItSoThatTheRealGameAgrees) {
    const std::vector<std::string> rows{"..............", "..............", "..............",
                                        "..............", "..............", "@.SPEE.D...^.$",
                                        "##############"};
    const Finding finding = findingFor(rows, Damage::Allowed, Powers().with(Power::Speed));
    EXPECT_EQ(routeOf(Simulation(drawnLevel(rows)), finding.route.value().inputs).value().used, Powers());
}

TEST(MiceProver, FollowsSnakesWhoseFloorItBreaks) {
    const std::vector<std::string> rows{"..........", "..........", "@GROW..~..", "#####%%%%#",
                                        "#........#", "#........#", "#$..~....#", "##########"};
    const Route route = findingFor(rows, Damage::RuledOut).route.value();
    mice::Run run(drawnLevel(rows));
    test::play(run, inputsText(route.inputs));
    EXPECT_EQ(run.outcome(), Outcome::Won);
    EXPECT_EQ(run.hearts(), mostHearts);
    EXPECT_EQ(run.ticks(), route.ticks);
}

TEST(MiceProver, FindsTheSameWayOnOneThreadAsOnTwoAndPolishesIt) {
    const Simulation start(builtInLevel(2));
    const Route route = prove(start, Damage::Allowed, {}).route.value();
    EXPECT_EQ(inputsText(prove(start, Damage::Allowed, {.threads = 2}).route.value().inputs),
              inputsText(route.inputs));
    EXPECT_LT(polish(start, route, 400'000, {}).ticks, route.ticks);
}

TEST(MiceReview, FindsWhereTimeAndHeartsWereLost) {
    const Level level =
        drawnLevel({std::string(60, '.'), std::string(60, '.'), std::string(60, '.'),
                    "@" + std::string(49, '.') + '^' + std::string(8, '.') + '$', std::string(60, '#')});
    const std::vector<Step> steps{{{}, "R*120"}, {{}, "-*180"}, {{}, "R*130"}, {{}, "R*400"}};
    const Review review = reviewOf({.summary = {Outcome::Won}}, judgeRun(level, steps, {}));
    std::vector<std::string> keys;
    std::ranges::transform(review.verdicts, std::back_inserter(keys), &parlor::Verdict::key);
    EXPECT_THAT(keys, testing::ElementsAre("on_pace", "slow", "on_pace", "hurt"));
    EXPECT_NEAR(review.verdicts[1].figures.at("ticks_lost"), 180, 10);
    EXPECT_THAT(review.summary, HasSubstr("between 0:02.0 and 0:05.0"));
    EXPECT_THAT(reviewOf({.summary = {Outcome::Lost}}, judgeRun(level, steps, {})).summary,
                testing::StartsWith("The hearts went between 0:07.1 and"));
}

} // namespace
} // namespace parlor::mice

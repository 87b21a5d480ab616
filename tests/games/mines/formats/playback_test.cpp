#include "core/replay_file.h"
#include "core/track.h"
#include "games/mines/formats/playback.h"
#include "games/mines/formats/writers.h"
#include "support/files.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace parlor::mines {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using written::movesOf;

const std::vector<std::string> board{"*...", //
                                     "....", //
                                     "...*"};

/// The script follows a click on the 1 at 1,1.
Video after(const std::string& script, const ButtonRules& buttonRules = {}) {
    Video video = written::videoOf(board, "lc 1 1, lr 1 1, " + script);
    video.buttonRules = buttonRules;
    return video;
}

Record played(const Video& video) {
    return recordOf({"game"}, video);
}

std::vector<std::string> movesAfter(const std::string& script, const ButtonRules& buttonRules = {}) {
    const std::vector<std::string> moves = movesOf(played(after(script, buttonRules)));
    return {moves.begin() + 1, moves.end()};
}

int wastedAfter(const std::string& script) {
    return countOf(Note::WastedClick, played(after(script)).track).value();
}

TEST(MinesPlayback, LeftOpensWhereItIsReleasedAndRightFlagsWhereItIsPressed) {
    EXPECT_THAT(movesAfter("lc 0 0, lr 1 0, rc 0 0, rr 3 2"), ElementsAre("open 1 0", "flag 0 0"));
}

TEST(MinesPlayback, EveryWayToChordChordsOnce) {
    for (const std::string chord :
         {"lc 1 1, rc 1 1, lr 1 1, rr 1 1", "rc 1 1, lc 1 1, rr 1 1, lr 1 1", "mc 0 1, mr 1 1",
          "sc 1 1, lr 1 1", "lc 1 1, cc 1 1, lr 1 1, rr 1 1", "l 1 1, r 1 1, r 1 1, l 1 1", "m 1 1, m 1 1"}) {
        const std::string script = "rc 0 0, rr 0 0, rc 3 0, rr 3 0, " + chord;
        EXPECT_THAT(movesAfter(script), ElementsAre("flag 0 0", "flag 3 0", "chord 1 1")) << chord;
        EXPECT_EQ(wastedAfter(script), 0) << chord;
    }
}

TEST(MinesPlayback, TheRightButtonThatFlaggedCanStayDownForAChord) {
    EXPECT_THAT(movesAfter("rc 0 0, lc 1 1, lr 1 1"), ElementsAre("flag 0 0", "chord 1 1"));
}

TEST(MinesPlayback, TheReleaseAfterAChordIsDeadButTheNextClickIsNot) {
    EXPECT_THAT(movesAfter("lc 1 1, rc 0 0, rr 1 1, lr 0 0, lc 1 0, lr 1 0"), ElementsAre("open 1 0"));
}

TEST(MinesPlayback, OnlyTheFirstReleaseNeedsNoPress) {
    EXPECT_THAT(movesOf(played(written::videoOf(board, "lr 1 1, lr 0 0"))), ElementsAre("open 1 1"));
}

TEST(MinesPlayback, ClicksOutsideTheBoardDoNothingAndAreNotWasted) {
    const std::string script = "lc 0 0, lr -1 0, rc 4 3, rr 4 3, mc 1 1, mr 1 9";
    EXPECT_THAT(movesAfter(script), ElementsAre());
    EXPECT_EQ(wastedAfter(script), 0);
}

TEST(MinesPlayback, EachClickThatChangesNothingIsWastedOnce) {
    EXPECT_EQ(wastedAfter("lc 1 1, lr 1 1"), 1);
    EXPECT_EQ(wastedAfter("rc 1 1, rr 1 1"), 1);
    EXPECT_EQ(wastedAfter("rc 1 1, lc 1 1, lr 1 1, rr 1 1"), 1);
    EXPECT_EQ(wastedAfter("rc 0 0, rr 0 0, lc 0 0, lr 0 0"), 1);
}

TEST(MinesPlayback, QuestionMarksFollowFlagsWhileTheyAreOn) {
    const std::string press = "rc 0 0, rr 0 0, ";
    EXPECT_THAT(movesAfter(press + press + press + press + "mt 0 0, " + press, {.marks = true}),
                ElementsAre("flag 0 0", "mark 0 0", "mark 0 0", "flag 0 0", "flag 0 0"));
}

TEST(MinesPlayback, TimeRunsFromTheFirstOpeningAndNeverBackwards) {
    Video video =
        written::videoOf(board, "pf 0 0, rc 3 2, rr 3 2, lc 1 1, lr 1 1, lc 1 0, lr 1 0, lc 0 1, lr 0 1");
    video.events.back().at = Milliseconds(1);
    video.statedTime.reset();
    const Record record = played(video);
    EXPECT_THAT(record.steps,
                ElementsAre(Step{{}, "flag 0 0"}, Step{{}, "flag 3 2"}, Step{{}, "open 1 1"},
                            Step{Milliseconds(200), "open 1 0"}, Step{Milliseconds(300), "open 0 1"}));
    EXPECT_EQ(record.time, Milliseconds(300));
    EXPECT_EQ(record.summary, (Summary{Outcome::Playing, "", 300}));
}

TEST(MinesPlayback, TheTrackFollowsThePointerInEighthsOfACell) {
    const Record record = played(written::videoOf(board, "lc 1 1, lr 1 1, mv 3 2, rc -1 0", 24));
    EXPECT_THAT(parseTrack(record.track).value(),
                ElementsAre(TrackPoint{{}, 12, 12, 1}, TrackPoint{{}, 12, 12, 0},
                            TrackPoint{Milliseconds(100), 28, 20, 0},
                            TrackPoint{Milliseconds(200), -4, 4, 2}));
}

TEST(MinesPlayback, TheOutcomeComesFromTheEventsWhateverTheFileStates) {
    Video video = after("lc 0 0, lr 0 0, lc 1 0, lr 1 0");
    video.statedOutcome = Outcome::Won;
    EXPECT_EQ(played(video).summary.outcome, Outcome::Lost);
    EXPECT_THAT(movesOf(played(video)), ElementsAre("open 1 1", "open 0 0"));
}

TEST(MinesPlayback, AProgramsHabitsAreFoundFromTheOutcomeThatItStates) {
    for (const std::string script : {"rc 0 0, rr 0 0, lc 1 1, lr 1 1",                 // Left chords.
                                     "rc 2 0, rr 2 0, lc 0 2, lr 0 2, lc 3 0, lr 3 0", // Openings take flags.
                                     "lc 0 2, lr 0 2, lc 1 1, rc 1 1, rr 1 1, lr 3 0"}) { // No dead release.
        Video video = after(script);
        EXPECT_EQ(played(video).summary.outcome, Outcome::Playing) << script;
        video.statedOutcome = Outcome::Won;
        EXPECT_EQ(played(video).summary.outcome, Outcome::Won) << script;
    }
}

TEST(MinesPlayback, FollowsTheSettingsThatClickForThePlayer) {
    EXPECT_THAT(movesAfter("lc 1 0, lr 0 0", {.opensOnPress = true}), ElementsAre("open 1 0"));
    EXPECT_THAT(movesAfter("lc 1 0, mv 0 1, lr 0 1, mv 0 0", {.opensOnDrag = true}),
                ElementsAre("open 1 0", "open 0 1"));
    EXPECT_THAT(movesAfter("lc 1 0, lr 1 0, lc 0 2, lr 0 2, rc 0 1", {.rightFlagsAround = true}),
                ElementsAre("open 1 0", "open 0 2", "flag 0 0"));
}

TEST(MinesPlayback, NamesTheLimitOfMoves) {
    Video video = after("");
    video.events.resize(mostReplaySteps + 1, {{}, Input::RightPress, 0, 0});
    EXPECT_EQ(played(video).steps.size(), mostReplaySteps);
    video.events.push_back(video.events.back());
    EXPECT_EQ(test::errorOf([&] { played(video); }), "game: A replay can have 500,000 moves at most.");
}

TEST(MinesPlayback, NamesTheLimitsOfEventsTimeAndFlags) {
    Video video = after("");
    EXPECT_THAT(test::errorOf([&] { video.add({}, {std::chrono::days(366)}); }), HasSubstr("365 days"));
    video.events.resize(mostMouseEvents);
    EXPECT_THAT(test::errorOf([&] { video.add({}, {}); }), HasSubstr("2,000,000 mouse events"));

    std::string script;
    for (int x = 0; x < 101; ++x)
        script += fmt::format("pf {} 0, ", x);
    const Video flagged = written::videoOf({std::string(101, '.'), '*' + std::string(100, '.')}, script);
    EXPECT_THAT(test::errorOf([&] { played(flagged); }), HasSubstr("99 more flags than mines"));
}

} // namespace
} // namespace parlor::mines

#include "core/replay_file.h"
#include "core/statistics.h"
#include "core/track.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Track, KeepsEveryClickAndThinsTheRest) {
    Track track;
    for (int ms = 0; ms <= 100; ++ms)
        track.add({Milliseconds(ms), ms, -ms, ms == 23 ? 2 : 0});
    EXPECT_THAT(*parseTrack(track.text()),
                ElementsAre(TrackPoint{Milliseconds(0), 1, -1, 0}, TrackPoint{Milliseconds(20), 23, -23, 2},
                            TrackPoint{Milliseconds(20), 24, -24, 0},
                            TrackPoint{Milliseconds(70), 70, -70, 0}));
    Track resumed(track.text());
    resumed.add({Milliseconds(9000), 500, 7, 0});
    EXPECT_EQ(parseTrack(resumed.text())->back(), (TrackPoint{Milliseconds(9000), 500, 7, 0}));
}

TEST(Track, RestsAndThenGlidesBetweenPoints) {
    const std::vector<TrackPoint> points{{Milliseconds(100), 0, 0}, {Milliseconds(5000), 80, 0}};
    EXPECT_FALSE(pointAt(points, Milliseconds(99)));
    EXPECT_EQ(pointAt(points, Milliseconds(4000))->x, 0);
    EXPECT_EQ(pointAt(points, Milliseconds(4950))->x, 40);
    EXPECT_EQ(pointAt(points, Milliseconds(9000))->x, 80);
}

TEST(Track, RefusesGarbledText) {
    for (const char* text : {"AA", "A A", "BAA", "________________"})
        EXPECT_FALSE(parseTrack(text)) << text;
}

constexpr const char* replay = "parlor 1\nid code106411w\noutcome won\nscore 1\ntime 0\nmove 0 BECF\nend\n";

TEST(ReplayFile, ReadsAsPeopleSaveAndEditIt) {
    const Record clean = readReplay({"r", replay});
    EXPECT_EQ(clean.game, "code");
    EXPECT_EQ(readReplay(decodeText("r", "\uFEFFPARLOR 1\r\n\r\n# Hi\r\n ID\tCODE106411W \r\nOutcome "
                                         "Won\r\ntime 0\r\nscore 1\r\nmove  0  BECF\r\nEND")),
              clean);
}

TEST(ReplayFile, EveryCutIsNoticed) {
    const std::string whole = replay;
    for (std::size_t length = 0; length + 1 < whole.size(); ++length)
        EXPECT_THAT(errorOf([&] {
                        readReplay({"r", whole.substr(0, length)});
                    }),
                    testing::AnyOf(HasSubstr("cut off"), HasSubstr("not a Parlor replay")));
}

TEST(ReplayFile, NamesWhatIsGarbledAndWhere) {
    const auto refusal = [](const std::string& from, const std::string& to) {
        std::string text = replay;
        return errorOf([&] { readReplay({"r", text.replace(text.find(from), from.size(), to)}); });
    };
    EXPECT_THAT(refusal("parlor 1", "parlor 2"), HasSubstr("newer Parlor"));
    EXPECT_THAT(refusal("411w", "412w"), HasSubstr("r: row 2: The game ID"));
    EXPECT_THAT(refusal("won", "drawn"), HasSubstr("row 3"));
    EXPECT_THAT(refusal("move 0", "move x"), HasSubstr("row 6"));
    EXPECT_THAT(refusal("move", "mouv"), HasSubstr("row 6"));
    EXPECT_THAT(refusal("time 0\n", ""), HasSubstr("no line \"time\""));
    EXPECT_THAT(refusal("time 0\n", "time 0\npointer !\n"), HasSubstr("row 6: The pointer"));
}

Result result(Outcome outcome, std::int64_t score, bool assisted = false, bool asText = false) {
    return {.outcome = outcome, .assisted = assisted, .asText = asText, .score = score};
}

TEST(Statistics, AssistedWinsCountButMakeNoStreakAndOnlyRankedGamesMakeABest) {
    const std::vector results{result(Outcome::Won, 50), result(Outcome::Won, 40), result(Outcome::Lost, 1),
                              result(Outcome::Won, 2, true), result(Outcome::Won, 3, false, true)};
    const Totals totals = totalsOf(results, {.lowerIsBetter = true});
    EXPECT_EQ(std::tuple(totals.games, totals.wins, totals.losses, totals.assisted), std::tuple(5, 4, 1, 1));
    EXPECT_EQ(std::pair(totals.streak, totals.bestStreak), std::pair(1, 2));
    EXPECT_EQ(totals.winRate(), 0.8);
    EXPECT_EQ(totals.best, 40);
    EXPECT_EQ(totalsOf(results, {}).best, 50);
}

TEST(Statistics, ChartsGroupALongHistoryWithoutLosingAGame) {
    std::vector<Result> results{result(Outcome::Lost, 9999), result(Outcome::Won, 9999, true)};
    for (int score = -5; score < 1000; ++score)
        results.push_back(result(Outcome::Finished, score));
    const std::vector<Bucket> progress = progressOf(results, 100);
    EXPECT_EQ(progress.size(), 51U);
    EXPECT_EQ(progress.front().value, 4.5);
    EXPECT_EQ(progress.back().to, 1005);
    const std::vector<Bucket> spread = spreadOf(results, 16);
    EXPECT_EQ(spread.size(), 11U);
    EXPECT_EQ(std::tuple(spread[0].from, spread[0].to, spread[0].value, spread[1].value),
              std::tuple(-100, -1, 5, 100));
}

} // namespace
} // namespace parlor

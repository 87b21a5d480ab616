#include "cli/cli_store.h"
#include "games/mines/formats/writers.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class CliLibrary : public CliStore {
protected:
    CliLibrary() {
        using namespace mines::written;
        const mines::Video quick = videoOf({"*..", "..."}, "lc 2 0, lr 2 0, lc 0 1, lr 0 1");
        const mines::Video slow =
            videoOf({"*..", "..*"}, "lc 1 0, lr 1 0, lc 2 0, lr 2 0, lc 0 1, lr 0 1, lc 1 1, lr 1 1");
        std::filesystem::create_directory(replays / "more games");
        replays.write("quick.avf", avf(quick));
        replays.write("more games/quick again.evf", evf(quick, 3));
        replays.write("more games/slow.rmv", rmv(slow, 1));
        replays.write("lost.evf", evf(videoOf({"*..", "..."}, "lc 1 0, lr 1 0, lc 0 0, lr 0 0"), 3));
        replays.write("unfinished.evf", evf(videoOf({"*..", "..*"}, "lc 1 0, lr 1 0"), 3));
        replays.write("cut.avf", avf(quick).substr(0, 12));
        replays.write(".DS_Store", "hidden");
    }
    nlohmann::json import() const {
        return lastObject(parlor({"import", replays.path().string(), "--json"}));
    }
    std::vector<int> scores(Words flags) const {
        flags.insert(flags.begin(), {"history", "--imported", "--game", "mines", "--json"});
        std::vector<int> found;
        std::istringstream lines(parlor(flags).out);
        for (std::string line; std::getline(lines, line);)
            found.push_back(nlohmann::json::parse(line)["score"]);
        return found;
    }

    TempFolder replays;
};

TEST_F(CliLibrary, AnImportAddsEachGameOnceAndNamesWhatItSkips) {
    const Finished first = parlor({"import", replays.path().string(), "--json"});
    EXPECT_EQ(lastObject(first)["games_added"], 3);
    EXPECT_EQ(lastObject(first)["games_skipped"], 3);
    EXPECT_THAT(first.err,
                AllOf(HasSubstr("cut.avf"), HasSubstr("unfinished.evf: The game in it is not finished"),
                      HasSubstr("quick.avf: The history has this game already")));
    EXPECT_EQ(import()["games_added"], 0);
    EXPECT_EQ(
        lastObject(parlor({"import", replays / "more games", replays / "lost.evf", "--json"}))["duplicates"],
        3);
}

TEST_F(CliLibrary, ImportedGamesHaveTheirOwnStatisticsAndStayApartInABackup) {
    import();
    parlor({"backup", backup});
    EXPECT_EQ(lastObject(restoreElsewhere(backup))["games_added"], 3);
    for (const std::string& where : {folder, data / "elsewhere"}) {
        EXPECT_EQ(gamesIn(where), 0);
        EXPECT_EQ(lastObject(run(command(where, {"stats", "--game", "mines", "--json"})))["games"], 0);
        const nlohmann::json imported =
            lastObject(run(command(where, {"stats", "--game", "mines", "--imported", "--json"})));
        EXPECT_EQ(imported["wins"], 2);
        EXPECT_EQ(imported["averages"]["3x2x2"]["bbbv"]["mean"], 4);
    }
}

TEST_F(CliLibrary, AnOwnGameThatWasExportedIsNotImportedAgain) {
    play(1);
    parlor({"export", "1", data / "own.parlor"});
    EXPECT_EQ(lastObject(parlor({"import", data / "own.parlor", "--json"}))["duplicates"], 1);
}

TEST_F(CliLibrary, HistorySortsAndFiltersByLevelAndFigures) {
    import();
    EXPECT_THAT(scores({"--sort", "time"}), ElementsAre(200, 600, 200)); // The loss comes last.
    EXPECT_THAT(scores({"--sort", "bbbv", "--outcome", "won"}), ElementsAre(600, 200));
    EXPECT_THAT(scores({"--sort", "bbbv", "--reverse", "--outcome", "won"}), ElementsAre(200, 600));
    EXPECT_THAT(scores({"--level", "3x2x2"}), ElementsAre(600));
    EXPECT_THAT(scores({"--where", "time > 0.2, efficiency>=100"}), ElementsAre(600));
    EXPECT_THAT(parlor({"history", "--game", "mines", "--where", "speed<3"}).err,
                HasSubstr("bbbv_per_second"));
}

TEST_F(CliLibrary, AMissingPathOrOneUnreadableFileIsAnError) {
    EXPECT_THAT(parlor({"import", data / "nowhere"}).err, HasSubstr("no such file or folder"));
    EXPECT_EQ(parlor({"import", replays / "cut.avf"}).code, 2);
    EXPECT_EQ(parlor({"import"}).code, 2);
}

TEST_F(CliLibrary, ClicksGradesAndStepsReachScripts) {
    const nlohmann::json clicks =
        lastObject(parlor({"mines", "clicks", "-", "--json"}, "*...*\n*..**\n*...*\n"));
    EXPECT_EQ(clicks["clicks"], 3);
    EXPECT_EQ(clicks["bbbv"], 8);
    EXPECT_EQ(clicks["optimal"], true);
    EXPECT_EQ(clicks["moves"], nlohmann::json({"open 2 1", "flag 3 1", "chord 2 1"}));
    const std::string large =
        parlor({"mines", "generate", "--size", "60x60", "--mines", "700", "--first", "0,0"}).out;
    EXPECT_THAT(parlor({"mines", "clicks", "-", "--time", "0.01"}, large).out,
                HasSubstr("with hindsight: about "));

    const Words generate{"mines", "generate", "--first", "4,4", "--seed", "1", "--json", "--no-guess"};
    EXPECT_TRUE(lastObject(parlor(generate)).contains("logic"));
    Words graded = generate;
    graded.insert(graded.end(), {"--logic", "Count"});
    EXPECT_EQ(lastObject(parlor(graded))["logic"], "count");
    graded.back() = "hard";
    EXPECT_THAT(parlor(graded).err, HasSubstr("single, pair, chain or count"));

    const nlohmann::json analysis =
        lastObject(parlor({"mines", "analyze", "-", "--json"}, "5x5x6\nHHHHH\nHHHHH\n122HH\n002HH\n001HH\n"));
    EXPECT_EQ(analysis["method"], "pair");
    EXPECT_EQ(analysis["steps"].size(), 4U);
}

TEST_F(CliLibrary, ALessonCanBeTakenAsText) {
    const Finished lesson = parlor({"learn", "mines", "--lesson", "1-1"},
                                   "open 0 1\nnonsense\nopen 2 1\nshow\n\nshow\n\nshow\n\nshow\n\n");
    EXPECT_THAT(lesson.out,
                AllOf(HasSubstr("Try again"), HasSubstr("is not a move"), HasSubstr("Lesson done")));
    EXPECT_THAT(parlor({"learn", "mines"}).out, HasSubstr("The 1-1 pattern, lesson done"));
    EXPECT_THAT(parlor({"learn", "mice"}).err, HasSubstr("a game that has a course"));
}

} // namespace
} // namespace parlor::test

#include "support/process.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace parlor {
namespace {

using Json = nlohmann::json;
using namespace test;
using testing::AllOf;
using testing::HasSubstr;

const std::string wall = "7x3x4\nHHHHHHH\nHHHHHHH\nH11211H\n";

class MinesCli : public testing::Test {
protected:
    Finished finished(Words arguments, const std::string& input = {}) const {
        arguments.insert(arguments.begin(),
                         {"env", "PARLOR_DATA_DIR=" + data / "store", program("parlor-cli")});
        return run(arguments, input);
    }
    std::vector<Json> objects(Words arguments, const std::string& input = {}) const {
        arguments.emplace_back("--json");
        const Finished result = finished(arguments, input);
        EXPECT_EQ(result.code, 0);
        EXPECT_EQ(result.err, "");
        std::vector<Json> all;
        std::istringstream lines(result.out);
        for (std::string line; std::getline(lines, line);)
            all.push_back(Json::parse(line));
        return all;
    }
    std::string refusal(const Words& arguments, const std::string& input = {}) const {
        const Finished result = finished(arguments, input);
        EXPECT_EQ(result.code, 2);
        return result.err;
    }

    TempFolder data;
};

TEST_F(MinesCli, AnalyzeGivesALineForEachPosition) {
    const std::vector<Json> lines = objects({"mines", "analyze", "-"}, wall + "\r\n2x3x1\r\nFH\r\n11\r\n00");
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0]["mines"], Json::parse("[[2,1],[4,1]]"));
    EXPECT_EQ(lines[0]["safe"].size(), 7U);
    EXPECT_THAT(lines[0]["safe"], testing::Contains(lines[0]["best"]));
    EXPECT_NEAR(lines[0]["probability"][0][6].get<double>(), 2.0 / 7, 1e-12);
    EXPECT_THAT(lines[0]["explanation"].get<std::string>(), HasSubstr("1-2-1"));
    EXPECT_EQ(lines[1]["probability"], Json::parse("[[0.5,0.5],[0,0],[0,0]]"));
    EXPECT_EQ(lines[1]["safe"], Json::array());
    EXPECT_EQ(lines[1]["exact"], true);
    EXPECT_EQ(objects({"mines", "analyze", "-"}, "2x1x1\n1H\n").at(0)["best"], nullptr);
    EXPECT_THAT(finished({"mines", "analyze", data.write("wall.mine", wall)}).out,
                AllOf(HasSubstr("29%"), HasSubstr(" ok   *  ok")));
}

TEST_F(MinesCli, AnImpossibleCutOffOrOversizedPositionGetsAClearError) {
    const Words analyze{"mines", "analyze", "-"};
    EXPECT_THAT(refusal(analyze, wall + "2x2x1\n4H\nHH\n"),
                AllOf(HasSubstr("standard input: row 5"), HasSubstr("impossible: the 4 at 0,0")));
    EXPECT_THAT(refusal(analyze, "2x2x3\n1H\nHH\n"), HasSubstr("cannot be met with exactly 3 mines"));
    EXPECT_THAT(refusal(analyze, "2x3x1\n1H\nHH\n"), HasSubstr("cut off"));
    EXPECT_THAT(refusal(analyze, "201x2x1\n"), HasSubstr("200"));
}

TEST_F(MinesCli, BenchRepeatsWithItsSeed) {
    const Words bench{"mines", "bench",     "--level", "beginner", "--games",
                      "300",   "--opening", "safe",    "--seed",   "4"};
    const Json first = objects(bench).at(0);
    EXPECT_EQ(first["games"], 300);
    EXPECT_NEAR(first["wins"].get<int>(), 275, 18);
    EXPECT_GT(first["seconds"].get<double>(), 0);
    EXPECT_EQ(objects(bench).at(0)["wins"], first["wins"]);
}

TEST_F(MinesCli, ANoGuessBoardThatCannotBeFoundIsANegativeVerdict) {
    const Finished result = finished({"mines", "generate", "--size", "50x50", "--mines", "1800", "--first",
                                      "0,0", "--no-guess", "--time", "0.001", "--json"});
    EXPECT_EQ(result.code, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr("too dense"));
}

TEST_F(MinesCli, ANoGuessBoardThatCannotExistIsRefusedWithAdvice) {
    const Finished result =
        finished({"mines", "generate", "--size", "3x3", "--mines", "1", "--first", "1,1", "--no-guess"});
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(result.err, HasSubstr("from 1,1 without a guess. Start in a corner"));
}

TEST_F(MinesCli, ANoGuessGameIsTheBoardThatGenerateGivesAndHintsWinIt) {
    const Json board = objects({"mines", "generate", "--first", "8,0", "--no-guess", "--seed", "5"}).at(0);
    std::string moves = "open 8 0\n";
    Json last;
    do {
        last = objects({"play", "mines", "--no-guess", "--seed", "5"}, moves + "hint\nhint\nhint\n").back();
        if (last.contains("best"))
            moves += fmt::format("open {} {}\n", last["best"][0].get<int>(), last["best"][1].get<int>());
    } while (last.contains("best"));
    EXPECT_EQ(last["outcome"], "won");
    EXPECT_EQ(last["id"], board["id"]);
    EXPECT_EQ(last["layout"], board["rows"]);
    const Json game = objects({"history", "--game", "mines"}).at(0);
    EXPECT_EQ(game["variant"], "beginner.no-guess");
    EXPECT_EQ(objects({"review", game["number"].dump()}).at(0)["summary"],
              "No mistakes and no guesses: pure logic.");
}

TEST_F(MinesCli, AHintComesInStepsAndMakesTheGameAssisted) {
    const std::vector<Json> lines = objects({"play", "mines", "--level", "expert"}, "open 3 3\nhint\n");
    EXPECT_EQ(lines[1]["assisted"], false);
    EXPECT_EQ(lines[2]["hint_step"], 1);
    EXPECT_FALSE(lines[2].contains("best"));
    EXPECT_EQ(objects({"play", "mines", "--resume"}).at(0)["assisted"], true);
}

TEST_F(MinesCli, AStoppedReviewGivesNoVerdictOnTheGame) {
    objects({"play", "mines11s212"}, "open 4 4\nflag 2 5\nopen 8 0\nopen 4 1\n");
    const Json review = objects({"review", "1", "--time", "0.000000001"}).at(0);
    EXPECT_EQ(review["cut_short"], true);
    EXPECT_EQ(review["summary"], "The review was stopped after 0 of 4 moves. --time gives it longer.");
    EXPECT_THAT(finished({"review", "1", "--time", "0.000000001"}).out, testing::Not(HasSubstr("Mistakes")));
}

TEST_F(MinesCli, ALossIsJudgedAtOnceAndReviewedAndConverted) {
    const Json lost = objects({"play", "mines11s212"}, "open 4 4\nflag 2 5\nopen 8 0\nopen 4 1\n").back();
    EXPECT_THAT(lost["verdict"].get<std::string>(), HasSubstr("Avoidable"));
    const Json review = objects({"review", "1"}).at(0);
    EXPECT_EQ(review["mistakes"], 2);
    EXPECT_EQ(review["moves"][2]["verdict"], "needless_guess");
    EXPECT_THAT(finished({"review", "1"}).out, HasSubstr("open 8 0       Needless guess. It had a risk of"));

    objects({"export", "1", data / "game.parlor"});
    for (const char* name : {"game.rawvf", "game.mbf", "game.mine", "again.parlor"})
        objects({"mines", "convert", data / "game.parlor", data / name});
    EXPECT_EQ(objects({"review", data / "game.rawvf"}).at(0)["moves"], review["moves"]);
    const Json replay = objects({"mines", "replay", data / "game.rawvf"}).at(0);
    EXPECT_EQ(replay["won"], false);
    EXPECT_EQ(replay["bbbv"], 21);
    const Json board = objects({"mines", "replay", data / "game.mbf"}).at(0);
    EXPECT_EQ(board["id"], replay["id"]);
    EXPECT_FALSE(board.contains("won"));
    EXPECT_THAT(objects({"mines", "analyze", data / "game.mine"}).at(0)["mines"],
                testing::Contains(Json{4, 1}));
    EXPECT_THAT(refusal({"mines", "replay", data / "game.mine"}), HasSubstr("mines analyze"));
    EXPECT_THAT(refusal({"review", data / "game.mbf"}), HasSubstr("no replay"));
    EXPECT_EQ(objects({"history"}).size(), 1U) << "An imported game is not stored.";
}

TEST_F(MinesCli, StatisticsAverageAndFilterTheFigures) {
    objects({"play", "mines", "--size", "2x2", "--mines", "3", "--opening", "safe"},
            "open 0 0\nnew\nflag 1 1\nopen 0 0\n");
    const auto stats = [&](const std::string& only) {
        return objects({"stats", "--game", "mines", "--only", only}).at(0);
    };
    EXPECT_EQ(stats("safe")["averages"]["2x2x3"]["efficiency"], Json::parse(R"({"mean":75,"best":100})"));
    EXPECT_EQ(stats("flagless,safe")["games"], 1);
    EXPECT_EQ(stats("opening")["games"], 0);
    EXPECT_THAT(refusal({"stats", "--only", "flagged,flagless"}), HasSubstr("exclude"));
    EXPECT_THAT(finished({"stats", "--csv", "-"}).out,
                HasSubstr(R"(id,"bbbv","solved","clicks","flagless")"));
}

TEST_F(MinesCli, StatisticsKeepToTheLastDays) {
    std::filesystem::create_directory(data / "store");
    std::filesystem::copy_file(fixture("store-v3.db"), data / "store/parlor.db");
    objects({"play", "mines", "--size", "2x2", "--mines", "3", "--opening", "safe"}, "open 0 0\n");
    EXPECT_GT(objects({"stats", "--game", "mines", "--days", "36500"}).at(0)["games"], 1);
    EXPECT_EQ(objects({"stats", "--game", "mines", "--days", "2"}).at(0)["games"], 1);
}

TEST_F(MinesCli, AVersion3StoreOpensWhole) {
    std::filesystem::create_directory(data / "store");
    std::filesystem::copy_file(fixture("store-v3.db"), data / "store/parlor.db");
    const Json game = objects({"history", "--game", "mines"}).at(0);
    EXPECT_EQ(game["variant"], "beginner.no-guess");
    EXPECT_EQ(game["figures"]["flagless"], 1);
    EXPECT_EQ(objects({"review", "1"}).at(0)["outcome"], game["outcome"]);
}

} // namespace
} // namespace parlor

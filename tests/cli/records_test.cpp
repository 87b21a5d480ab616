#include "core/text.h"
#include "support/process.h"

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace parlor {
namespace {

using Json = nlohmann::json;
using namespace test;
using testing::HasSubstr;

class CliRecords : public testing::Test {
protected:
    Words command(const Words& arguments) const {
        Words all{"env", "PARLOR_DATA_DIR=" + data / "store", program("parlor-cli"), "--json"};
        all.insert(all.end(), arguments.begin(), arguments.end());
        return all;
    }
    std::vector<Json> objects(const Words& arguments, const std::string& input = {}) const {
        const Finished finished = run(command(arguments), input);
        EXPECT_EQ(finished.code, 0);
        EXPECT_EQ(finished.err, "");
        std::vector<Json> all;
        std::istringstream lines(finished.out);
        for (std::string line; std::getline(lines, line);)
            all.push_back(Json::parse(line));
        return all;
    }

    TempFolder data;
};

TEST_F(CliRecords, AnUnfinishedGameIsResumedAndThenListed) {
    EXPECT_THAT(run(command({"play", "code", "--resume"})).err, HasSubstr("no unfinished game"));
    const Json left =
        objects({"play", "code", "--guesses", "2", "--length", "6", "--symbols", "10"}, "012345\n").back();
    EXPECT_TRUE(objects({"history"}).empty());
    const std::vector<Json> resumed = objects({"play", "code", "--resume"}, "012345\n");
    EXPECT_EQ(resumed.at(0), left);
    const Json listed = objects({"history"}).at(0);
    EXPECT_EQ(
        std::tuple(listed["number"], listed["game"], listed["id"], listed["outcome"], listed["assisted"]),
        std::tuple(1, "code", left["id"], "lost", false));
}

TEST_F(CliRecords, UndoRedoAndRetryMakeAGameAssistedAndALossTakenBackStillCounts) {
    const std::string id = objects({"play", "mines", "--level", "expert"}, "open 4 4\n").back()["id"];
    std::string everyCell;
    for (int index = 0; index < 480; ++index)
        everyCell += fmt::format("open {} {}\n", index % 30, index / 30);
    const std::vector<Json> states =
        objects({"play", "--resume"}, "redo\n" + everyCell + "undo\nredo\nretry\nundo\n");
    const auto last = states.end();
    EXPECT_TRUE(states[1].contains("error"));
    EXPECT_EQ(std::tuple(last[-5]["outcome"], last[-5]["assisted"]), std::tuple("lost", false));
    EXPECT_EQ(std::tuple(last[-4]["outcome"], last[-4]["assisted"]), std::tuple("playing", true));
    EXPECT_EQ(last[-3]["rows"], last[-5]["rows"]);
    EXPECT_EQ(std::tuple(last[-2]["id"], last[-2]["rows"][4], last[-2]["assisted"]),
              std::tuple(id, std::string(30, 'H'), true));
    EXPECT_TRUE(last[-1].contains("error"));
    const Json totals = objects({"stats", "--game", "mines"}).at(0);
    EXPECT_EQ(std::tuple(totals["games"], totals["losses"], totals["assisted"]), std::tuple(1, 1, 0))
        << "the redo repeats the same loss";
}

TEST_F(CliRecords, HistoryIsNewestFirstAndFilteredAndASeedOrIdIsAssistance) {
    objects({"play", "code", "--seed", "1"}, "BECF\n");
    objects({"play", "mines11s212"}, "open 7 0\n");
    const std::vector<Json> all = objects({"history"});
    EXPECT_EQ(std::tuple(all.at(0)["game"], all.at(0)["assisted"], all.at(1)["assisted"]),
              std::tuple("mines", true, true));
    EXPECT_THAT(objects({"history", "--game", "code"}), testing::ElementsAre(all[1]));
    EXPECT_THAT(objects({"history", "--outcome", "lost"}), testing::ElementsAre(all[0]));
    EXPECT_EQ(objects({"stats", "--csv", data / "all.csv"}).size(), 4U);
    EXPECT_EQ(std::ranges::count(bytesOf(data / "all.csv"), '\n'), 3);
    EXPECT_EQ(run(command({"history", "--game", "chess"})).code, 2);
}

TEST_F(CliRecords, VerifyAcceptsAnExportSaysNoToAFalseOneAndRefusesAGarbledOne) {
    objects({"play", "code", "--seed", "1"}, "AAAA\nBECF\n");
    objects({"export", "1", data / "game.parlor"});
    const Json verdict = objects({"verify", data / "game.parlor"}).at(0);
    EXPECT_EQ(std::tuple(verdict["valid"], verdict["outcome"]), std::tuple(true, "won"));

    const std::string text = bytesOf(data / "game.parlor");
    for (const auto& [from, to, code] : {std::tuple<std::string, std::string, int>{"BECF", "BECA", 1},
                                         {"score 2", "score 1", 1},
                                         {"outcome won", "outcome lost", 1},
                                         {"AAAA", "BECF", 1},
                                         {"\nend", "", 2}}) {
        const Finished finished =
            run(command({"verify", "-"}), std::string(text).replace(text.find(from), from.size(), to));
        EXPECT_EQ(finished.code, code) << to;
        EXPECT_THAT(code == 1 ? finished.out : finished.err,
                    HasSubstr(code == 1 ? "\"valid\":false" : "cut off"));
    }
    EXPECT_THAT(run(command({"export", "9", "-"})).err, HasSubstr("no game number 9"));
}

TEST_F(CliRecords, ABackupBringsTheHistoryBackAlsoThroughAPipe) {
    objects({"backup", data / "empty.db"});
    objects({"play", "code", "--seed", "1"}, "BECF\n");
    const std::vector<Json> history = objects({"history"});
    objects({"backup", data / "backup.db"});
    std::filesystem::remove_all(data / "store");
    EXPECT_EQ(objects({"restore", "-"}, bytesOf(data / "backup.db")).at(0)["games_added"], 1);
    EXPECT_EQ(objects({"restore", data / "backup.db"}).at(0)["games_added"], 0);
    EXPECT_EQ(objects({"restore", data / "empty.db"}).at(0)["games_added"], 0);
    EXPECT_EQ(objects({"history"}), history);
}

TEST_F(CliRecords, ThreePlayersAtOnceLoseNothing) {
    std::string games;
    for (int game = 0; game < 30; ++game)
        games += "AAAA\nnew\n";
    const Words play = command({"play", "code", "--guesses", "1"});
    std::array<Process, 3> players{Process(play, games), Process(play, games), Process(play, games)};
    for (Process& player : players)
        EXPECT_EQ(player.wait().err, "");
    EXPECT_EQ(objects({"history"}).size(), 90U);
}

TEST(CliHistory, AGameThatIsGivenUpIsListedApartAndEndsTheStreak) {
    const TempFolder data;
    const auto parlor = [&](const std::string& words, const std::string& input = {}) {
        Words command{"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli")};
        for (const std::string_view word : splitWords(words))
            command.emplace_back(word);
        return run(command, input);
    };
    parlor("play code", "AAAA\nnew\n");
    EXPECT_EQ(parlor("history --json").out, "");
    const nlohmann::json abandoned = lastObject(parlor("history --outcome abandoned --json"));
    EXPECT_EQ(abandoned["outcome"], "abandoned");
    const nlohmann::json totals = lastObject(parlor("stats --game code --json"));
    EXPECT_EQ(std::tuple(totals["games"], totals["abandoned"]), std::tuple(0, 1));
    const std::string exported = parlor("export " + abandoned["number"].dump() + " -").out;
    EXPECT_EQ(lastObject(parlor("verify - --json", exported))["outcome"], "playing");
    const auto tries = [&] {
        return SQLite::Database(data / "parlor.db").execAndGet("SELECT count(*) FROM tries").getInt();
    };
    const int before = tries();
    EXPECT_EQ(parlor("review " + abandoned["number"].dump()).code, 0);
    EXPECT_EQ(tries(), before + 1) << "A review shows the answer, so it counts as a try.";
}

} // namespace
} // namespace parlor

#include "core/text.h"
#include "core/version.h"
#include "support/levels.h"
#include "support/process.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace parlor {
namespace {

using Json = nlohmann::json;
using namespace test;
using testing::HasSubstr;

std::vector<Json> objectsOf(Words arguments, const std::string& input = {}) {
    arguments.emplace_back("--json");
    const Finished finished = cli(arguments, input);
    EXPECT_EQ(finished.code, 0) << finished.err;
    std::vector<Json> objects;
    std::istringstream lines(finished.out);
    for (std::string line; std::getline(lines, line);)
        objects.push_back(Json::parse(line));
    return objects;
}

Words wordsOf(std::string_view line) {
    const std::vector<std::string_view> words = splitWords(line);
    return {words.begin(), words.end()};
}

TEST(Cli, EveryLevelHasHelpWithExamplesAndAVersion) {
    EXPECT_NE(version(), "");
    EXPECT_EQ(version().find_first_not_of("0123456789."), std::string::npos);
    for (const std::string command : {"", "play", "mines", "mines generate", "bubbles", "bubbles generate",
                                      "code", "code score", "mice", "mice run", "mice convert", "mice levels",
                                      "daily", "history", "stats", "export", "verify", "backup", "restore"}) {
        const Finished help = cli(wordsOf(command + " --help"));
        EXPECT_EQ(help.code, 0);
        EXPECT_THAT(help.out, HasSubstr("Examples:\n  parlor-cli " + command));
        EXPECT_THAT(cli(wordsOf(command + " --version")).out,
                    testing::Eq(fmt::format("parlor-cli {}\n", version())));
    }
}

TEST(Cli, CommonFlagsMayStandAnywhere) {
    const std::string expected = cli(wordsOf("bubbles generate --seed 10 --json")).out;
    EXPECT_THAT(expected, HasSubstr("rows"));
    for (const char* line :
         {"--json --seed 10 bubbles generate", "bubbles --seed=010 generate --json --time 0.5 --threads 2"})
        EXPECT_EQ(cli(wordsOf(line)).out, expected) << line;
}

TEST(Cli, BadUsageExitsWith2AndOneLineThatNamesTheCause) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "Name a command"},
             {"chess", "no command \"chess\""},
             {"mines generate --frist 1,1", "no flag \"--frist\""},
             {"mines generate", "--first is required"},
             {"mines generate --first 9,0", "from 0,0 to 8,8"},
             {"mines generate --first 0,0 --level pro", "--level takes"},
             {"mines generate --first 0,0 --size 201x5 --mines 1", "200x200"},
             {"mines generate --first 0,0 --size 3x3 --mines 9", "from 1 to 8"},
             {"mines generate --first 0,0 --size 3x3", "both --size and --mines"},
             {"bubbles generate --seed -1", "--seed takes"},
             {"bubbles generate --count 0", "--count takes"},
             {"bubbles generate --time nan", "--time takes"},
             {"code score 123 1234", "differ in length"},
             {"code score 120 123 --range 1-5", "Symbol 3"},
             {"play mice", "needs the window"},
             {"play --json", "name the game"},
             {"play code --level expert", "--level does not go with Code Master"},
             {"play mines11s213", "wrong or missing character"},
             {"play mines11s212 --seed 1", "does not go with a game ID"},
             {"mice run 19 --inputs R", "no built-in level 19"},
             {"mice check 1 --without FLY", "JUMP, LIFE, SPEED, GROW or SMALL"},
             {"mice run 1 --inputs R*3,X*2", "Input 2"},
             {"mice run 1 --inputs R*999999999", "count of ticks"},
             {"mice run none.csv --inputs R", "none.csv: Cannot read"},
             {"mice convert 1 out.png", "ends in .csv"}}) {
        const Finished finished = cli(wordsOf(line));
        EXPECT_EQ(finished.code, 2) << line;
        EXPECT_EQ(finished.out, "") << line;
        EXPECT_THAT(finished.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
    }
}

TEST(Cli, GeneratesBoardsThatTheirIdsName) {
    const std::vector<Json> boards =
        objectsOf(wordsOf("mines generate --level easy --first 4,4 --seed 1 --count 3"));
    ASSERT_EQ(boards.size(), 3U);
    EXPECT_EQ(
        boards[0],
        Json::parse(R"({"id":"mines11s212","width":9,"height":9,"first":[4,4],"bbbv":21,"rows":[".......*.",
        "....*.*..",".....*...",".......*.","........*","..*......",".........","....**..*","........."]})"));
    EXPECT_NE(boards[1]["rows"], boards[2]["rows"]);

    const Json bubbles = objectsOf(wordsOf("bubbles generate --size 6x5 --colors 3")).at(0);
    EXPECT_EQ(bubbles["rows"].size(), 5U);
    EXPECT_EQ(objectsOf({"play", bubbles["id"]}).at(0)["rows"], bubbles["rows"]);
}

TEST(Cli, ScoresAGuess) {
    EXPECT_EQ(cli(wordsOf("code score 4201 2501")).out, "O O X -\n");
    EXPECT_EQ(cli(wordsOf("code score aabb 2111 --range 1-5 --json")).out, "{\"exact\":1,\"misplaced\":2}\n");
}

TEST(Cli, PlaysMinesweeperWithAnObjectForTheDealAndEachLine) {
    const std::vector<Json> states = objectsOf(
        wordsOf("play mines --seed 1"), "OPEN 4,4\r\nflag 4 1\nopen 4 1\n\xFF\nhelp\nopen 2 5\nopen 8 8");
    ASSERT_EQ(states.size(), 8U);
    EXPECT_EQ(states[0]["rows"][0], "HHHHHHHHH");
    EXPECT_EQ(states[1]["id"], "mines11s212");
    EXPECT_EQ(states[2]["rows"][1], "0001FHHHH");
    for (const int refused : {3, 4, 7}) {
        EXPECT_TRUE(states[refused].contains("error"));
        EXPECT_EQ(states[refused]["rows"], states[refused - 1]["rows"]);
    }
    EXPECT_FALSE(states[5].contains("error") || states[5].contains("layout"));
    EXPECT_EQ(states[6]["outcome"], "lost");
}

TEST(Cli, PlaysBubbleBreakerToItsEnd) {
    std::string everyCell;
    for (int index = 0; index < 25 * 12; ++index)
        everyCell += fmt::format("pop {} {}\n", index % 5, index / 5 % 5);
    const Json last = objectsOf(wordsOf("play bubbles --size 5x5 --colors 3 --seed 2"), everyCell).back();
    EXPECT_EQ(last["outcome"], "finished");
    EXPECT_GT(last["score"], 0);
}

TEST(Cli, PlaysCodeMasterWithDigitsFromOneAndJsonFromZero) {
    const std::vector<Json> states =
        objectsOf(wordsOf("play code --seed 1 --range 1-9 --length 6 --guesses 5"),
                  "012345\n526983\nebfich\nnew\nquit\nAAAAAA\n");
    ASSERT_EQ(states.size(), 6U);
    EXPECT_EQ(states[1]["guesses_left"], 5);
    EXPECT_EQ(states[2]["answer"], "4,2");
    EXPECT_EQ(states[3]["outcome"], "won");
    EXPECT_EQ(states[3]["secret"], "415827");
    EXPECT_EQ(states[4]["outcome"], "playing");
}

TEST(Cli, AsksWhichGameWhenNoneIsNamed) {
    const Finished finished = cli({"play", "--seed", "1"}, "chess\n3\n1425\n");
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.out, testing::AllOf(HasSubstr("There is no game \"chess\""),
                                             HasSubstr("You found 1425 in 1 guess.")));
}

TEST(Cli, RunsInputsThroughALevel) {
    Json state = objectsOf({"mice", "run", "-", "--inputs", "-*5 R*55"},
                           "E,E,E,E,E,E,E\nE,E,E,E,E,E,EN\n,,,,,,\nST,LJ,LU,LM,LP,LX,S\nW,W,W,W,W,W,W")
                     .at(0);
    state.erase("id");
    EXPECT_EQ(
        state,
        Json::parse(
            R"({"outcome":"playing","ticks":60,"hearts":2,"score":11990,"bank":"X","powers":["JUMP"],"tile":[6,3]})"));
    EXPECT_EQ(objectsOf({"mice", "run", "2", "--inputs", recordedInputs(2) + " L*500"}).at(0)["outcome"],
              "won");
}

TEST(Cli, ConvertsToCleanCsvAndWarnsOnStandardError) {
    const TempFolder folder;
    const std::string messy = folder.write("messy.csv", "Cave\r\n;;\r\nst; ;en;w\r\nw;w;w");
    const Finished finished = cli({"mice", "convert", messy, "-"});
    EXPECT_EQ(finished.out, "E,E,E\nST,E,EN\nW,W,W\n");
    EXPECT_THAT(finished.err, HasSubstr("messy.csv: row 3"));
    EXPECT_EQ(cli({"mice", "convert", messy, folder / "out.CSV"}).code, 0);
    EXPECT_EQ(bytesOf(folder / "out.CSV"), finished.out);
    EXPECT_EQ(cli({"mice", "convert", "-", folder / "out.CSV"}, "nonsense").code, 2);
    EXPECT_EQ(bytesOf(folder / "out.CSV"), finished.out);
}

TEST(Cli, ChecksALevelAndItsInputsWin) {
    const Json found = objectsOf({"mice", "check", "4", "--no-damage"}).at(0);
    EXPECT_EQ(found["verdict"], "beatable");
    const Json run = objectsOf({"mice", "run", "4", "--inputs", found["inputs"]}).at(0);
    EXPECT_EQ(run["outcome"], "won");
    EXPECT_EQ(run["hearts"], 3);
    EXPECT_EQ(run["ticks"], found["ticks"]);

    const Finished without = cli({"mice", "check", "4", "--without", "jump", "--json"});
    EXPECT_EQ(without.code, 1);
    EXPECT_EQ(Json::parse(without.out)["verdict"], "unbeatable");
    EXPECT_THAT(Json::parse(without.out)["reason"].get<std::string>(), HasSubstr("JUMP"));
}

TEST(Cli, ListsTheLevels) {
    const std::vector<Json> levels = objectsOf({"mice", "levels"});
    ASSERT_EQ(levels.size(), 18U);
    EXPECT_EQ(levels[2]["number"], 3);
    EXPECT_EQ(levels[2]["name"], "Hard");
}

} // namespace
} // namespace parlor

#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace parlor::bubbles {
namespace {

using namespace test;
using Json = nlohmann::json;
using testing::HasSubstr;

std::string boardText(const Json& dealt) {
    std::string text;
    for (const std::string row : dealt["rows"])
        text += row + '\n';
    return text;
}

std::string linesOf(const Json& moves) {
    std::string lines;
    for (const Json& move : moves)
        lines += "pop " + move[0].dump() + ' ' + move[1].dump() + '\n';
    return lines;
}

Json played(const Json& dealt, const Json& moves) {
    return lastObject(cli({"play", dealt["id"], "--json"}, linesOf(moves)));
}

TEST(BubblesCli, ASolvedLinePlaysToItsScore) {
    const Json dealt =
        lastObject(cli({"bubbles", "generate", "--scoring", "samegame", "--seed", "4", "--json"}));
    const Json found = lastObject(
        cli({"bubbles", "solve", "-", "--scoring", "samegame", "--time", "0.2", "--json"}, boardText(dealt)));
    const Json end = played(dealt, found["moves"]);
    EXPECT_EQ(end["outcome"], "finished");
    EXPECT_EQ(end["score"], found["score"]);
    EXPECT_EQ(found["optimal"], false);
}

TEST(BubblesCli, AClearableDealComesWithMovesThatClearIt) {
    const Json dealt = lastObject(cli({"bubbles", "generate", "--clearable", "--size", "6x5", "--json"}));
    EXPECT_EQ(played(dealt, dealt["moves"])["rows"], Json(std::vector<std::string>(5, "......")));
}

TEST(BubblesCli, ABadBoardOrFlagIsExitTwoWithItsCause) {
    for (const auto& [finished, cause] :
         {std::pair{cli({"bubbles", "solve", "-"}, "112\n12\n"), "row 2"},
          {cli({"bubbles", "solve", "-", "--par", "--time", "1"}, "11\n"), "--par"},
          {cli({"play", "bubbles", "--puzzle", "61"}), "--puzzle takes"},
          {cli({"play", "bubbles", "--puzzle", "6", "--colors", "3"}), "--colors"}}) {
        EXPECT_EQ(finished.code, 2);
        EXPECT_THAT(finished.err, HasSubstr(cause));
    }
}

TEST(BubblesCli, AHintHasTwoStepsAndTheGameCanBeReviewed) {
    const TempFolder data;
    const auto cliThere = [&](const Words& words, const std::string& input) {
        Words command{"env", "PARLOR_DATA_DIR=" + data.path().string(), program("parlor-cli"), "--json"};
        command.insert(command.end(), words.begin(), words.end());
        return lastObject(run(command, input));
    };
    const Json plan = cliThere({"play", "bubbles", "--puzzle", "12"}, "hint\n");
    EXPECT_EQ(plan["hint_step"], 1);
    EXPECT_FALSE(plan.contains("best"));
    const Json area = cliThere({"play", "bubbles", "--puzzle", "12"}, "hint\nhint\n");
    EXPECT_EQ(area["assisted"], true);
    const Json line = cliThere({"bubbles", "solve", "-"}, boardText(area))["moves"];
    EXPECT_EQ(cliThere({"play", "bubbles", "--puzzle", "12"}, linesOf(line))["solved"], true);
    const Json move = cliThere({"review", cliThere({"history"}, "")["number"].dump()}, "")["moves"].at(0);
    EXPECT_EQ(move["grade"], "best");
    EXPECT_EQ(move["reach_after"], plan["promise"]);
}

} // namespace
} // namespace parlor::bubbles

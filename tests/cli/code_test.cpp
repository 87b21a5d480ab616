#include "games/code/rules/code.h"
#include "support/files.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace parlor::code {
namespace {

using namespace test;
using Json = nlohmann::json;
using testing::HasSubstr;

TEST(CodeCli, APrintedTreeGivesItsTotal) {
    const Json found = lastObject(cli(
        {"code", "solve", "--length", "3", "--range", "1-5", "--strategy", "optimal", "--tree", "--json"}));
    int total = 0;
    for (int number = 0; number < 125; ++number) {
        const Code secret{Symbol(number / 25), Symbol(number / 5 % 5), Symbol(number % 5)};
        for (const Json* at = &found["tree"]; at != nullptr; ++total) {
            const Answer answer = answerTo(secret, parseCode(at->at("guess").get<std::string>(), {}));
            at = answer.exact == 3 ? nullptr : &at->at("next").at(answerText(answer));
        }
    }
    EXPECT_EQ(total, 451);
    EXPECT_EQ(found["total"], 451);
    EXPECT_EQ(found["optimal"], true);
}

TEST(CodeCli, ALimitThatCannotBeKeptIsANegativeVerdict) {
    const Finished finished =
        cli({"code", "solve", "--length", "3", "--symbols", "3", "--max-guesses", "2", "--json"});
    EXPECT_EQ(finished.code, 1);
    EXPECT_EQ(lastObject(finished)["optimal"], false);
}

TEST(CodeCli, AHintReadsDigitsFromTheRangeAndWritesThemFromZero) {
    const Json found = lastObject(
        cli({"code", "hint", "--length", "3", "--range", "1-3", "111=2,0", "122=2,0", "113=1,1", "--json"}));
    EXPECT_EQ(found["remaining"], 1);
    EXPECT_EQ(found["best"], "010");
    EXPECT_THAT(found["explanation"].get<std::string>(), HasSubstr("121"));
}

TEST(CodeCli, AnAnswerInAHintsRowMayHaveSpaces) {
    const Json plain = lastObject(cli({"code", "hint", "ABCD=1,2", "AABB=1,0", "--json"}));
    for (const char* row : {"ABCD=O X X -", "ABCD=1, 2", "ABCD=1B 2W", "ABCD=1 bull 2 cows"})
        EXPECT_EQ(lastObject(cli({"code", "hint", row, "AABB=1,0", "--json"})), plain) << row;
}

TEST(CodeCli, BadRowsAreRefusedWithTheirCause) {
    for (const auto& [words, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"AAAA=0,0", "AABB=3,0"}, "rows 1 and 2"},
             {{"AAAA"}, "has no answer"},
             {{"AAAA=0,0", "BBCC"}, "has no answer"},
             {{"AAAA=3,1"}, "can get that answer"},
             {{"AAA=1,1"}, "needs 4 symbols"},
             {{"AAAA=-1,1"}, "is no answer"},
             {{"--no-repeats", "AABC=1,1"}, "No symbol may repeat"},
             {{"--no-repeats", "--symbols", "3"}, "Without repeats"},
             {{"--max-guesses", "1", "AAAA=0,0"}, "used up"}}) {
        std::vector<std::string> all{"code", "hint"};
        all.insert(all.end(), words.begin(), words.end());
        const Finished finished = cli(all);
        EXPECT_EQ(finished.code, 2) << cause;
        EXPECT_THAT(finished.err, HasSubstr(cause));
    }
}

TEST(CodeCli, PlayGivesHintsInStepsAndLetsAnAnswerBeCorrected) {
    EXPECT_EQ(lastObject(cli({"play", "code", "--seed", "1", "--json"}, "aaaa\nhint\nhint\n"))["best"],
              "1123");
    const std::vector<std::string> answering{"play", "code", "--mode", "answer", "--json"};
    EXPECT_THAT(lastObject(cli(answering, "AAAA=0,0\nAABB=3,0\n"))["conflict"].get<std::string>(),
                HasSubstr("rows 1 and 2"));
    EXPECT_EQ(lastObject(cli(answering, "AAAA=0,0\nAABB=3,0\nfix 2=OO\nCCBB=OOOO\n"))["outcome"], "finished");
}

} // namespace
} // namespace parlor::code

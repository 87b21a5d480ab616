#include "support/process.h"

#include <gmock/gmock.h>

#include <csignal>

namespace parlor {
namespace {

using namespace test;
using testing::HasSubstr;

TEST(Cli, NeverEndsByASignal) {
    const std::string endless = "'" + program("parlor-cli") + "' bubbles generate --count 1000000000 --json";
    EXPECT_EQ(run({"bash", "-o", "pipefail", "-c", endless + " | head -n 1"}).code, 0);
    EXPECT_EQ(run({"bash", "-c", endless + " >/dev/full"}).code, 2);

    Process process({"bash", "-c", "exec " + endless});
    ASSERT_TRUE(eventually([&] { return !process.outSoFar().empty(); }));
    kill(process.id(), SIGINT);
    const Finished interrupted = process.wait();
    EXPECT_EQ(interrupted.code, 0);
    EXPECT_TRUE(interrupted.out.ends_with("}\n"));
}

TEST(Cli, ColoursOnlyOnATerminalAndNotWithNoColor) {
    const auto onTerminal = [](const std::string& noColor) {
        return run({"env", "TERM=xterm", "NO_COLOR=" + noColor, "script", "-qec",
                    "'" + program("parlor-cli") + "' play bubbles </dev/null", "/dev/null"})
            .out;
    };
    EXPECT_THAT(onTerminal(""), HasSubstr("\x1B[31m1"));
    EXPECT_THAT(onTerminal("1"), testing::AllOf(HasSubstr("Score: 0"), testing::Not(HasSubstr("\x1B["))));
    EXPECT_THAT(cli({"play", "bubbles"}).out, testing::Not(HasSubstr("\x1B[")));
}

TEST(Cli, IsFreeOfQt) {
    EXPECT_THAT(run({"ldd", program("parlor-cli")}).out,
                testing::AllOf(HasSubstr("libc."), testing::Not(HasSubstr("Qt"))));
}

TEST(Cli, AnalyzeAnswersBeforeThePipeIsClosed) {
    const std::string script = R"(coproc "$0" mines analyze - --json
for round in 1 2; do printf '2x2x1\n1H\nHH\n' >&"${COPROC[1]}"; read -r -t 60 line <&"${COPROC[0]}"; echo "${line:0:10}"; done)";
    EXPECT_EQ(run({"bash", "-c", script, program("parlor-cli")}).out, "{\"safe\":[]\n{\"safe\":[]\n");
}

} // namespace
} // namespace parlor

#include "support/process.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

using namespace test;
using testing::HasSubstr;

/// Runs install_packages with only these shell functions standing in for the system's tools.
Finished installWith(const std::string& tools) {
    return run(
        {"bash", "-c",
         "set -euo pipefail; source \"$0/scripts/setup.sh\"; PATH=; " + tools + "; install_packages run test",
         PARLOR_SOURCE_DIR});
}

constexpr const char* debian = R"(id() { echo 1000; }; apt-get() { :; }
    dpkg-query() { for p in "${@:3}"; do [[ $p == ccache || $p == xvfb ]] || echo "installed $p"; done; })";

TEST(SetUp, InstallsOnlyWhatIsMissingThroughSudoAndKeepsStandardOutputClean) {
    const Finished finished = installWith(std::string(debian) + R"(; sudo() { echo "sudo $*"; })");
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err,
                testing::ContainsRegex("sudo env [^\n]* apt-get install [^\n]*=120 ccache xvfb\n"));
}

TEST(SetUp, GoesOnWhereItCannotInstall) {
    const Finished finished = installWith(std::string(debian) + "; sudo() { return 1; }");
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.err, HasSubstr("Could not install: ccache xvfb."));
}

TEST(SetUp, NamesThePackagesOnAnotherSystem) {
    const Finished finished = installWith(":");
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.err, testing::AllOf(HasSubstr("not a Debian system"), HasSubstr("qt6-base-dev")));
}

TEST(Warnings, AreErrorsInCiAndNotInAUsersTests) {
    const auto flagsOf = [](const std::string& preset) {
        return run({"cmake", "-N", "-S", PARLOR_SOURCE_DIR, "--preset", preset}).out;
    };
    EXPECT_THAT(flagsOf("test"),
                testing::AllOf(HasSubstr("PARLOR_TESTS"), testing::Not(HasSubstr("-Werror"))));
    EXPECT_THAT(flagsOf("ci"), HasSubstr("-Werror"));
    EXPECT_THAT(bytesOf(PARLOR_SOURCE_DIR "/.ci/run"), HasSubstr("PARLOR_PRESET=ci ./test"));
}

TEST(Layers, AnIncludeAgainstThemFails) {
    for (const auto& [file, include, code] :
         {std::tuple{"games/mines/words/a.cpp", R"("games/mines/coach/hint.h")", 0},
          {"games/mines/view/a.h", "<QLabel>", 0},
          {"games/mines/rules/a.cpp", R"("games/mines/coach/hint.h")", 1},
          {"games/mines/view/a.cpp", R"("games/code/rules/game.h")", 1},
          {"games/code/coach/search/a.h", "<QString>", 1},
          {"ui/a.cpp", R"("games/mice/view/view.h")", 1},
          {"play/a.h", "<QString>", 1},
          {"games/code/play/a.cpp", R"("ui/game_page.h")", 1},
          {"games/code/words/a.cpp", R"("play/game_play.h")", 1},
          {"core/a.h", R"("store/store.h")", 1}}) {
        const TempFolder source;
        std::filesystem::create_directories((source.path() / file).parent_path());
        source.write(file, std::string("#include ") + include + '\n');
        EXPECT_EQ(run({PARLOR_SOURCE_DIR "/scripts/check-layers", source.path()}).code, code)
            << file << include;
    }
}

TEST(Manual, BashCompletesCommandsAndTheirOwnFlags) {
    const auto completed = [](const std::string& line) {
        const std::string script = PARLOR_BINARY_DIR "/packaging/parlor-cli";
        return run({"bash", "-c",
                    R"(source "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _parlor_cli; echo "${COMPREPLY[*]}")",
                    script, "parlor-cli " + line})
            .out;
    };
    EXPECT_EQ(completed("mi"), "mines mice\n");
    EXPECT_EQ(completed("--seed 3 bubbles s"), "solve\n");
    EXPECT_EQ(completed("bubbles solve board.txt --p"), "--par\n");
    EXPECT_EQ(completed("play m"), "mines\n");
}

TEST(Manual, TheManPageHasEachCommandWithItsFlags) {
    EXPECT_THAT(bytesOf(PARLOR_BINARY_DIR "/packaging/parlor-cli.6"),
                testing::AllOf(HasSubstr(".SS \"mice check\""), HasSubstr(R"(\-\-no\-damage)")));
}

} // namespace
} // namespace parlor

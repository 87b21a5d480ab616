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

TEST(Catalogue, GathersTheTextsOfBothPrograms) {
    const Finished gathered = run({"cmake", "--build", PARLOR_BINARY_DIR, "--target", "pot"});
    ASSERT_EQ(gathered.code, 0) << gathered.out;
    const std::string catalogue = bytesOf(PARLOR_BINARY_DIR "/parlor.pot");
    for (const char* text : {"msgid \"Hall of Fame\"", "msgid \"High Contrast\"",
                             "msgid_plural \"{} guesses left\"", "is not a move. Type"})
        EXPECT_NE(catalogue.find(text), std::string::npos) << text;
}

} // namespace
} // namespace parlor

#include "cli/cli_store.h"
#include "core/data_folder.h"
#include "core/system/process.h"

#include <windows.h>

#include <nlohmann/json.hpp>

namespace parlor {
namespace {

namespace fs = std::filesystem;
using namespace test;
using testing::HasSubstr;
using testing::Not;

std::FILE* pipeWithCli(const std::string& arguments, const char* mode) {
    const std::string cli = fs::path(program("parlor-cli")).make_preferred().string();
    return _popen(fmt::format(R"(""{}" {}")", cli, arguments).c_str(), mode);
}

TEST(Windows, DataLivesInTheApplicationDataFolder) {
    _putenv_s("PARLOR_DATA_DIR", "");
    EXPECT_EQ(dataDirectory(), fs::path(environmentValue("APPDATA")) / "Parlor");
}

TEST_F(CliStore, PathsAndArgumentsMayBeInAnyScript) {
    folder = data / "Ёжик 地雷 🐭";
    play(2);
    const std::string replay = data / "ゲーム ١.parlor";
    EXPECT_EQ(lastObject(parlor({"export", "1", replay, "--json"}))["file"], replay);
    EXPECT_TRUE(fs::exists(data.path() / L"Ёжик 地雷 🐭/parlor.db"));
    EXPECT_TRUE(fs::exists(data.path() / L"ゲーム ١.parlor"));
    EXPECT_EQ(parlor({"verify", replay}).code, 0);
    EXPECT_EQ(parlor({"backup", data / "备份.db"}).code, 0);
    EXPECT_EQ(lastObject(restoreElsewhere(data / "备份.db"))["games_added"], 2);
    EXPECT_THAT(parlor({R"(Ω "x\" \)"}).err, HasSubstr(R"(Ω "x\" \)"));
}

TEST_F(CliStore, NoOutputReplacesTheStoreUnderAnyOfItsNames) {
    play(3);
    fs::create_hard_link(store, data / "hard.csv");
    std::string shortName(MAX_PATH, '\0');
    shortName.resize(GetShortPathNameA(store.c_str(), shortName.data(), MAX_PATH));
    for (const std::string& path : {store, store + '.', store + "-journal ", folder + "\\PARLOR.DB",
                                    shortName, data / "hard.csv", folder + "/../store/./parlor.db"})
        for (const Words& output : {Words{"export", "1", path}, {"stats", "--csv", path}, {"backup", path}})
            EXPECT_THAT(parlor(output).err, HasSubstr("Parlor's own store")) << output[0] << path;
    EXPECT_EQ(gamesIn(folder), 3);
}

TEST_F(CliStore, OutputGoesIntoADeviceAndLeavesAFileThatAnotherProgramHasOpen) {
    play(1);
    EXPECT_EQ(parlor({"export", "1", "NUL"}).code, 0);
    const std::string table = data.write("open.csv", "mine");
    HANDLE spreadsheet =
        CreateFileA(table.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    EXPECT_THAT(parlor({"stats", "--csv", table}).err, HasSubstr("Cannot write"));
    CloseHandle(spreadsheet);
    EXPECT_EQ(bytesOf(table), "mine");
}

TEST(Windows, StreamsPassBytesAsTheyAre) {
    EXPECT_THAT(cli({"mice", "levels"}).out, testing::AllOf(HasSubstr("\n"), Not(HasSubstr("\r"))));
    const TempFolder data;
    const Words restore{"env",   "PARLOR_DATA_DIR=" + data / "store", program("parlor-cli"), "restore", "-",
                        "--json"};
    EXPECT_EQ(lastObject(run(restore, bytesOf(fixture("store-v3.db"))))["games_added"], 5);
}

TEST(Windows, APipeThatIsClosedEndsTheOutputQuietly) {
    std::FILE* output = pipeWithCli("bubbles generate --count 1000000000 --json", "rb");
    EXPECT_EQ(std::fgetc(output), '{');
    EXPECT_EQ(_pclose(output), 0);
}

TEST(Windows, AnalyzeAnswersBeforeThePipeIsClosed) {
    const TempFolder folder;
    std::FILE* input = pipeWithCli(fmt::format(R"(mines analyze - --json >"{}")", folder / "out"), "wb");
    for (int round = 1; round <= 2; ++round) {
        std::fputs("2x2x1\r\n1H\r\nHH\r\n", input);
        std::fflush(input);
        EXPECT_TRUE(eventually([&] { return std::ranges::count(bytesOf(folder / "out"), '\n') == round; }));
    }
    EXPECT_EQ(_pclose(input), 0);
}

} // namespace
} // namespace parlor

#include "cli/cli_store.h"

#include <sys/stat.h>

namespace parlor {
namespace {

namespace fs = std::filesystem;
using namespace test;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ShellStore : public CliStore {
protected:
    /// A script, in which `parlor` runs parlor-cli, $store is the store and $here the test's folder.
    Finished shell(const std::string& script) const {
        return run({"env", "PARLOR_DATA_DIR=" + folder, "store=" + store, "here=" + data.path().string(),
                    "bash", "-c", R"(parlor() { "$0" "$@"; }; cd "$here"; )" + script,
                    program("parlor-cli")});
    }
};

TEST_F(ShellStore, NoOutputReplacesTheStoreOrACompanionUnderAnyName) {
    play(3);
    fs::create_symlink(store, data / "link.csv");
    fs::create_hard_link(store, data / "hard.csv");
    fs::create_directory_symlink(folder, data / "folder");
    fs::create_symlink(store + "-journal", data / "dangling.csv");
    for (const std::string& path :
         {store, store + "-journal", store + "-wal", store + "-lock", data / "link.csv", data / "hard.csv",
          data / "folder/parlor.db", folder + "/../store/./parlor.db", data / "dangling.csv",
          folder + "/automatic-backups/parlor-1.db"}) {
        for (const Words& output : {Words{"export", "1", path}, {"stats", "--csv", path}, {"backup", path}}) {
            const Finished refused = parlor(output);
            EXPECT_EQ(refused.code, 2) << output[0] << path;
            EXPECT_THAT(refused.err, HasSubstr("Parlor's own store"));
        }
    }
    EXPECT_EQ(parlor({"mice", "convert", "1", data / "link.csv"}).code, 2);
    EXPECT_EQ(shell(R"(parlor export 1 /dev/stdout >>"$store")").code, 2);
    EXPECT_EQ(parlor({"export", "1", folder + "/game.parlor"}).code, 0);
    EXPECT_EQ(gamesIn(folder), 3);
}

TEST_F(ShellStore, OutputGoesThroughALinkAPipeAndADescriptor) {
    play(1);
    for (const auto& [output, start] : {std::pair<std::string, std::string>{"export 1", "parlor 1"},
                                        {"backup", "SQLite"},
                                        {"stats --csv", "\uFEFF"}}) {
        const Finished finished =
            shell(fmt::format(R"(set -e; rm -f link target pipe; ln -s target link; mkfifo pipe
            parlor {0} link; test -L link; parlor {0} link; test -L link
            timeout 20 cat pipe >piped & parlor {0} pipe; test -p pipe; wait
            echo first >appended; parlor {0} /dev/fd/3 3>>appended)",
                              output));
        ASSERT_EQ(finished.code, 0) << output << finished.err;
        EXPECT_THAT(bytesOf(data / "target"), testing::StartsWith(start));
        EXPECT_EQ(bytesOf(data / "piped"), bytesOf(data / "target"));
        EXPECT_EQ(bytesOf(data / "appended"), "first\n" + bytesOf(data / "target"));
    }
    EXPECT_EQ(shell("parlor export 1 /dev/stdout | parlor verify -").code, 0);
    EXPECT_THAT(shell("parlor restore <(parlor backup /dev/stdout)").out, HasSubstr("added 0 games"));
}

TEST_F(ShellStore, OutputGoesIntoADevice) {
    const std::string null = data / "null";
    struct stat system {};
    ASSERT_EQ(stat("/dev/null", &system), 0);
    // A fault must not cost the system its own, which only root could replace, and only root can copy.
    if (mknod(null.c_str(), S_IFCHR | 0600, system.st_rdev) != 0)
        fs::create_symlink("/dev/null", null);
    if (!std::ofstream(null))
        GTEST_SKIP() << "The temporary folder allows no devices.";
    play(1);
    for (const Words& output : {Words{"export", "1", null}, {"backup", null}})
        EXPECT_EQ(parlor(output).code, 0);
    EXPECT_TRUE(fs::is_character_file(null));
}

TEST_F(ShellStore, AStoreThatIsSetAsideUnderAPlayerDoesNotTakeItsNextResults) {
    play(2);
    const Finished finished = shell(R"(mkfifo lines; parlor play code --guesses 2 --json <lines >answers &
        exec 3>lines; echo AAAA >&3; until [[ $(wc -l <answers) == 2 ]]; do sleep 0.05; done
        dd if=/dev/zero of="$store" bs=100 count=1 conv=notrunc 2>/dev/null
        dd if=/dev/zero of="$store-wal" bs=100 count=1 conv=notrunc,nocreat 2>/dev/null
        parlor history >/dev/null; printf 'BBBB\nnew\nAAAA\nBBBB\n' >&3; exec 3>&-; wait)");
    EXPECT_THAT(finished.err, HasSubstr("parlor-damaged-1.db"));
    EXPECT_EQ(gamesIn(folder), 4);
}

TEST_F(ShellStore, AfterAKillACopyOfTheOneFileHoldsEveryGame) {
    shell(R"(mkfifo lines; "$0" play code --guesses 1 --json <lines >answers &
        exec 3>lines; printf 'AAAA\nnew\nAAAA\n' >&3; until [[ $(wc -l <answers) == 4 ]]; do sleep 0.05; done
        kill -KILL $!; wait; mkdir copy; cp "$store" copy)");
    EXPECT_EQ(gamesIn(data / "copy"), 2);
    EXPECT_EQ(bytesOf(store).substr(18, 2), "\1\1")
        << "No write-ahead log, which a network home cannot have.";
}

TEST_F(ShellStore, QuitDoesNotSayThatAGameIsKeptOnAFullDisk) {
    play(1);
    const std::string said =
        shell(R"(printf 'AAAA\nquit\n' | (ulimit -f 0; parlor play code 2>&1) | cat)").out;
    EXPECT_THAT(said,
                AllOf(HasSubstr("cannot save"), HasSubstr("not kept"), Not(HasSubstr("The game is kept"))));
}

TEST_F(ShellStore, TheDataFolderIsTheUsersAlone) {
    shell("umask 022; parlor history");
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);

    constexpr auto shared = static_cast<fs::perms>(0755);
    for (const bool hasOtherFiles : {false, true}) {
        fs::remove_all(folder);
        makeVersion3Store(store);
        fs::permissions(folder, shared);
        if (hasOtherFiles)
            data.write("store/letter.txt", "");
        parlor({"history"});
        EXPECT_EQ(fs::status(folder).permissions(), hasOtherFiles ? shared : fs::perms::owner_all);
    }
}

} // namespace
} // namespace parlor

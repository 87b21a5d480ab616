#include "store/store_files.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include <csignal>

namespace parlor {
namespace {

namespace fs = std::filesystem;
using namespace test;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CliStore : public testing::Test {
protected:
    static Words command(const std::string& folder, const Words& arguments) {
        Words all{"env", "PARLOR_DATA_DIR=" + folder, program("parlor-cli")};
        all.insert(all.end(), arguments.begin(), arguments.end());
        return all;
    }
    Finished parlor(const Words& arguments, const std::string& input = {}) const {
        return run(command(folder, arguments), input);
    }
    /// A script, in which `parlor` runs parlor-cli, $store is the store and $here the test's folder.
    Finished shell(const std::string& script) const {
        return run({"env", "PARLOR_DATA_DIR=" + folder, "store=" + store, "here=" + data.path().string(),
                    "bash", "-c", R"(parlor() { "$0" "$@"; }; cd "$here"; )" + script,
                    program("parlor-cli")});
    }
    static std::ptrdiff_t gamesIn(const std::string& where) {
        return std::ranges::count(run(command(where, {"history", "--json"})).out, '\n');
    }
    void play(int games) const {
        std::string lines;
        for (int game = 0; game < games; ++game)
            lines += "AAAA\nnew\n";
        parlor({"play", "code", "--guesses", "1"}, lines);
    }
    /// So that only the damaged file itself can give the games back.
    void dropAutomaticBackups() const { fs::remove_all(folder + "/automatic-backups"); }
    Finished restoreElsewhere(const std::string& file) const {
        return run(command(data / "elsewhere", {"restore", file, "--json"}));
    }

    TempFolder data;
    std::string folder = data / "store";
    std::string store = folder + "/parlor.db";
    std::string backup = data / "backup.db";
};

TEST_F(CliStore, ADamagedIndexCostsNothingAndTheFileThatIsSetAsideRestores) {
    play(1000);
    dropAutomaticBackups();
    const std::string before = parlor({"history"}).out;
    zeroRootPage(store, "by_date");
    const Finished after = parlor({"history"});
    EXPECT_EQ(after.out, before);
    EXPECT_THAT(after.err, AllOf(HasSubstr("Saved: 1,000 games."), HasSubstr("Nothing was lost."),
                                 HasSubstr("parlor-damaged-1.db")));
    EXPECT_EQ(parlor({"history"}).err, "");
    EXPECT_EQ(lastObject(restoreElsewhere(folder + "/parlor-damaged-1.db"))["games_added"], 1000);
}

TEST_F(CliStore, AVersion3StoreLosesOnlyWhatStoodOnTheDamagedPage) {
    for (const auto& [root, saved, loss] :
         {std::tuple{"by_date", "1,001 games, 3 own levels and 4 best results", "Nothing was lost"},
          {"games", "1,001 games, 3 own levels and 4 best results", "Nothing was lost"},
          {"plays", "1,001 games, 3 own levels and 4 best results", "Nothing was lost"},
          {"entries", "1,001 games, 3 own levels and 2 best results", "missing among your best results."},
          {"settings", "1,001 games", "missing among your own levels, daily tries and settings."}}) {
        fs::remove_all(folder);
        makeVersion3Store(store, 1000);
        zeroRootPage(store, root);
        const Finished history = parlor({"history", "--json"});
        EXPECT_EQ(std::ranges::count(history.out, '\n'), 1000) << root;
        EXPECT_THAT(history.err, AllOf(HasSubstr(saved), HasSubstr(loss))) << root;
    }
}

TEST_F(CliStore, TheMessageCountsTheGamesThatAreLostAndThoseWithoutMoves) {
    makeVersion3Store(store, 1000);
    overwritePage(store, pageWith(store, "uuid-500writer"));
    const Finished history = parlor({"history", "--json"});
    const std::ptrdiff_t lost = 1000 - std::ranges::count(history.out, '\n');
    EXPECT_THAT(lost, AllOf(testing::Gt(1), testing::Lt(80)));
    EXPECT_THAT(history.err, HasSubstr(fmt::format(" {} games are lost.", lost)));
    const Finished restored = restoreElsewhere(folder + "/parlor-damaged-1.db");
    EXPECT_EQ(lastObject(restored)["games_skipped"], lost);
    EXPECT_THAT(restored.err, HasSubstr("Game 500 is damaged"));

    fs::remove_all(folder);
    makeVersion3Store(store);
    zeroRootPage(store, "plays");
    EXPECT_THAT(parlor({"history"}).err, HasSubstr("5 games are kept, but have lost moves."));
    EXPECT_EQ(gamesIn(folder), 4);
    EXPECT_THAT(parlor({"export", "4", "-"}).err, HasSubstr("only its result is left"));
}

TEST_F(CliStore, AGarbledMoveCostsAnUnfinishedGameOnlyItsMovesFromThere) {
    for (const char* garbled : {"5x00 CCDD", "5000 CC?D"}) {
        fs::remove_all(folder);
        makeVersion3Store(store);
        garble(store, "5000 CCDD", garbled);
        EXPECT_EQ(gamesIn(folder), 4);
        const Finished resumed = parlor({"play", "code", "--resume", "--json"});
        ASSERT_EQ(resumed.code, 0) << resumed.err;
        EXPECT_THAT(resumed.err, HasSubstr("goes on after its first move"));
        EXPECT_EQ(lastObject(resumed)["guesses_left"], 9);
        EXPECT_EQ(parlor({"play", "code", "--resume"}).err, "");
    }
}

TEST_F(CliStore, AGarbledMoveIsPutRightFromTheAutomaticBackup) {
    parlor({"play", "code", "--length", "5"}, "AABBC\n");
    garble(store, " AABBC", " AABBD");
    EXPECT_THAT(parlor({"history"}).err, AllOf(HasSubstr("automatic backup"), HasSubstr("Nothing was lost")));
    EXPECT_THAT(parlor({"play", "--resume"}).out, testing::ContainsRegex("A ?A ?B ?B ?C"));
}

TEST_F(CliStore, AGarbledResultOrGameIsPutRightFromTheBackupOrElseKeptAndOwnedUpTo) {
    for (const auto& [sound, garbled] :
         {std::pair{"mines.beginner", "mines.begXnner"}, {"minesmines1", "minXsmines1"}}) {
        for (const bool hasBackup : {true, false}) {
            fs::remove_all(folder);
            makeVersion3Store(store);
            parlor({"history"});
            if (!hasBackup)
                dropAutomaticBackups();
            garble(store, sound, garbled);
            const std::string told = parlor({"history"}).err;
            EXPECT_THAT(told, HasSubstr("Saved: 5 games, 3 own levels and 4 best results"));
            EXPECT_THAT(told, HasSubstr(hasBackup ? "Nothing was lost"
                                                  : "1 game or result is kept, but may have a wrong"));
            EXPECT_EQ(bytesOf(store).find(garbled) == std::string::npos, hasBackup) << garbled;
        }
    }
}

TEST_F(CliStore, AnOlderCopyInTheStoresPlaceDoesNotCostTheBackupOfLaterGames) {
    play(2);
    fs::copy_file(store, backup);
    play(3);
    fs::copy_file(backup, store, fs::copy_options::overwrite_existing);
    EXPECT_THAT(parlor({"play", "code", "--guesses", "1"}, "AAAA\n").err,
                HasSubstr("restore " + folder + "/parlor-kept-1.db"));
    for (int session = 0; session < 4; ++session)
        play(1);
    EXPECT_FALSE(fs::exists(folder + "/parlor-kept-2.db"));
    parlor({"restore", folder + "/parlor-kept-1.db"});
    EXPECT_EQ(gamesIn(folder), 10);
}

TEST_F(CliStore, NoExportReplacesABackup) {
    play(1);
    parlor({"backup", backup});
    EXPECT_THAT(parlor({"export", "1", backup}).err, HasSubstr("is a Parlor backup"));
    EXPECT_EQ(numberFrom(backup, "SELECT count(*) FROM games"), 1);
}

TEST_F(CliStore, AStoreOverSixteenMegabytesIsRepairedWhenTheDamageIsMet) {
    makeVersion3Store(store, 1000);
    runSql(store, "UPDATE plays SET track = replace(hex(zeroblob(6000)), '00', 'CAA') WHERE number > 5");
    ASSERT_EQ(gamesIn(folder), 1000);
    ASSERT_GT(fs::file_size(store), 16U << 20U);
    dropAutomaticBackups();
    zeroRootPage(store, "by_date");
    EXPECT_EQ(gamesIn(folder), 1000);
    dropAutomaticBackups();
    zeroRootPage(store, "games");
    const Finished backedUp = parlor({"backup", backup});
    EXPECT_EQ(backedUp.code, 0);
    EXPECT_THAT(backedUp.err, HasSubstr("Nothing was lost"));
    EXPECT_EQ(numberFrom(backup, "SELECT count(*) FROM games"), 1001);
}

TEST_F(CliStore, ABadGameIsNamedByBackupAndSkippedByRestore) {
    makeVersion3Store(store, 20);
    runSql(store, "UPDATE plays SET steps = '0 AZBB' || substr(steps, 7) WHERE number = 17");
    const Finished backedUp = parlor({"backup", backup});
    EXPECT_EQ(backedUp.code, 0);
    EXPECT_THAT(backedUp.err, HasSubstr("Game 17 (Code Master, code1064asftjynyt61"));
    for (const std::string& file : {backup, folder + "/parlor-before-v4.db"}) {
        fs::remove_all(data / "elsewhere");
        const Finished restored = restoreElsewhere(file);
        ASSERT_EQ(restored.code, 0);
        EXPECT_EQ(std::tuple(lastObject(restored)["games_added"], lastObject(restored)["games_skipped"]),
                  std::tuple(20, 1));
        EXPECT_THAT(restored.err, AllOf(HasSubstr("Game 17 (Code Master"), HasSubstr("Move 1")));
    }
}

TEST_F(CliStore, ACutOffBackupRestoresAsFarAsItGoes) {
    play(1000);
    parlor({"backup", backup});
    fs::resize_file(backup, fs::file_size(backup) / 2 + 100);
    const std::string before = bytesOf(backup);
    const Finished restored = restoreElsewhere(backup);
    ASSERT_EQ(restored.code, 0);
    EXPECT_GT(lastObject(restored)["games_added"], 300);
    EXPECT_THAT(restored.err, HasSubstr("missing among your games"));
    EXPECT_EQ(bytesOf(backup), before);
}

TEST_F(CliStore, NoOutputReplacesTheStoreOrACompanionUnderAnyName) {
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

TEST_F(CliStore, OutputGoesThroughALinkAPipeAndADescriptor) {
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

TEST_F(CliStore, OutputGoesIntoADevice) {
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

TEST_F(CliStore, ABackupThatHoldsWhatTheNewOneLacksIsKeptBesideIt) {
    play(5);
    parlor({"backup", backup});
    play(1);
    EXPECT_EQ(parlor({"backup", backup}).err, "") << "A backup of more replaces one of less.";
    const std::string full = bytesOf(backup);
    const Finished emptied = run(command(data / "empty", {"backup", backup}));
    EXPECT_EQ(emptied.code, 0);
    EXPECT_THAT(emptied.err, HasSubstr("kept as " + data / "backup-earlier-1.db"));
    EXPECT_EQ(bytesOf(data / "backup-earlier-1.db"), full);
    EXPECT_EQ(numberFrom(backup, "SELECT count(*) FROM games"), 0);
}

TEST_F(CliStore, AStoreThatIsSetAsideUnderAPlayerDoesNotTakeItsNextResults) {
    play(2);
    const Finished finished = shell(R"(mkfifo lines; parlor play code --guesses 2 --json <lines >answers &
        exec 3>lines; echo AAAA >&3; until [[ $(wc -l <answers) == 2 ]]; do sleep 0.05; done
        dd if=/dev/zero of="$store" bs=100 count=1 conv=notrunc 2>/dev/null
        dd if=/dev/zero of="$store-wal" bs=100 count=1 conv=notrunc,nocreat 2>/dev/null
        parlor history >/dev/null; printf 'BBBB\nnew\nAAAA\nBBBB\n' >&3; exec 3>&-; wait)");
    EXPECT_THAT(finished.err, HasSubstr("parlor-damaged-1.db"));
    EXPECT_EQ(gamesIn(folder), 4);
}

TEST_F(CliStore, AfterAKillACopyOfTheOneFileHoldsEveryGame) {
    shell(R"(mkfifo lines; "$0" play code --guesses 1 --json <lines >answers &
        exec 3>lines; printf 'AAAA\nnew\nAAAA\n' >&3; until [[ $(wc -l <answers) == 4 ]]; do sleep 0.05; done
        kill -KILL $!; wait; mkdir copy; cp "$store" copy)");
    EXPECT_EQ(gamesIn(data / "copy"), 2);
    EXPECT_EQ(bytesOf(store).substr(18, 2), "\1\1")
        << "No write-ahead log, which a network home cannot have.";
}

TEST_F(CliStore, QuitDoesNotSayThatAGameIsKeptOnAFullDisk) {
    play(1);
    const std::string said =
        shell(R"(printf 'AAAA\nquit\n' | (ulimit -f 0; parlor play code 2>&1) | cat)").out;
    EXPECT_THAT(said,
                AllOf(HasSubstr("cannot save"), HasSubstr("not kept"), Not(HasSubstr("The game is kept"))));
}

TEST_F(CliStore, TheDataFolderIsTheUsersAlone) {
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

TEST_F(CliStore, AnotherProgramsDatabaseIsNotCalledANewerParlors) {
    fs::create_directory(folder);
    for (const std::string& file : {store, backup})
        runSql(file, "CREATE TABLE notes (title TEXT, body TEXT); INSERT INTO notes VALUES ('a', 'b'); "
                     "PRAGMA user_version = 77");
    const std::string foreign = bytesOf(store);
    EXPECT_THAT(parlor({"history"}).err, AllOf(HasSubstr("another program's"), Not(HasSubstr("newer"))));
    EXPECT_EQ(bytesOf(folder + "/parlor-damaged-1.db"), foreign);
    const Finished refused = parlor({"restore", backup});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("another program's"), Not(HasSubstr("newer"))));
}

} // namespace
} // namespace parlor

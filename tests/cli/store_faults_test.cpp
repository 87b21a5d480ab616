#include "cli/cli_store.h"

#include <nlohmann/json.hpp>

namespace parlor {
namespace {

namespace fs = std::filesystem;
using namespace test;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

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
                HasSubstr("restore " + (fs::path(folder) / "parlor-kept-1.db").string()));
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
    // Random keys decide how the indexes share the first half with the games, so the count varies.
    EXPECT_GT(lastObject(restored)["games_added"], 200);
    EXPECT_THAT(restored.err, HasSubstr("missing among your games"));
    EXPECT_EQ(bytesOf(backup), before);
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

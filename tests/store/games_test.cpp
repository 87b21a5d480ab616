#include "core/replay_file.h"
#include "games/code/play/kind.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/play/kind.h"
#include "games/mines/play/kind.h"
#include "play/daily.h"
#include "store/backup.h"
#include "store/game_saver.h"
#include "store/history.h"
#include "store/restore.h"
#include "store/store_files.h"

#include <gmock/gmock.h>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;
using test::bytesOf;
using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::vector<GameKind> kinds() {
    return {code::kind(), mines::kind(), mice::kind()};
}

/// Plays Code Master against the secret BECF.
struct Player {
    explicit Player(Store& store) : saver(store) {
        if (const std::optional<StoredGame> stored = store.unfinished("code")) {
            saver.resume(*stored, [this](const Record& record) { session.repeat(record.steps); });
        } else {
            saver.begin({.game = "code"});
        }
    }
    Player& guess(const std::string& text) {
        session.play(session.game().parseMove(text), {});
        saver.save(session, summaryOf(session), {});
        return *this;
    }

    GameSaver saver;
    Session<code::Game> session{code::Game({}, 1)};
};

std::vector<std::string> linesOfPlay(const Store& store) {
    const History history(store);
    std::vector<std::string> lines;
    for (const Listing& game : history.list({})) {
        lines.emplace_back();
        for (const Step& step : history.load(game.number).steps)
            lines.back() += step.text + ' ';
    }
    return lines;
}

int gamesRestored(Store& store, const std::string& file) {
    return restore(store, file, file, kinds()).gamesAdded;
}

class StoredGames : public testing::Test {
protected:
    test::TempFolder here;
    test::TempFolder there;
    std::string backup = there / "backup.db";
};

TEST_F(StoredGames, AGameGoesOnInALaterRunAndEndsAsOneGame) {
    {
        Store store(here.path());
        Player(store).guess("AAAA");
        EXPECT_THAT(linesOfPlay(store), testing::IsEmpty());
    }
    Store store(here.path());
    Player(store).guess("BBBB").guess("BECF");
    EXPECT_THAT(linesOfPlay(store), ElementsAre("AAAA BBBB BECF "));
    EXPECT_FALSE(store.unfinished("code"));
}

TEST_F(StoredGames, TwoProgramsOnTheSameGameMakeTwoGames) {
    Store one(here.path());
    Player first(one);
    first.guess("AAAA");
    one.flush();
    Store other(here.path());
    Player second(other);
    for (const char* guesses : {"BBBBCCCC", "DDDDEEEE", "BECFBECF"}) {
        second.guess(guesses + 4);
        other.flush();
        first.guess(std::string(guesses, 4));
        one.flush();
    }
    EXPECT_THAT(linesOfPlay(one), UnorderedElementsAre("AAAA BBBB DDDD BECF ", "AAAA CCCC EEEE BECF "));
    EXPECT_FALSE(Store(here.path()).unfinished("code"));
}

TEST_F(StoredGames, DiscardingNeverTakesAGameThatAnotherProgramWentOnWith) {
    Store one(here.path());
    Player first(one);
    first.guess("AAAA");
    one.flush();
    Store other(here.path());
    Player(other).guess("BBBB");
    other.flush();
    first.saver.discard();
    one.flush();
    EXPECT_EQ(Store(here.path()).unfinished("code")->record.steps.size(), 2U);
    Player(other).saver.discard();
    other.flush();
    EXPECT_FALSE(Store(here.path()).unfinished("code"));
}

TEST_F(StoredGames, AGameThatIsTakenUpBeforeTheFileHasItStaysOneGame) {
    Store store(here.path());
    for (const char* guess : {"AAAA", "BBBB", "BECF"})
        Player(store).guess(guess);
    EXPECT_THAT(linesOfPlay(store), ElementsAre("AAAA BBBB BECF "));
    EXPECT_FALSE(Store(here.path()).unfinished("code"));
}

TEST_F(StoredGames, ADeletedGameIsGoneForGoodAfterItsDaysInTheTrashAndItsNumberIsNotReused) {
    {
        Store store(here.path());
        Player(store).guess("BECF");
        Player(store).guess("AAAA").guess("BECF");
        store.change({DeleteGame{1}, DeleteGame{2}});
        EXPECT_THAT(errorOf([&] { History(store).load(1); }), HasSubstr("no game number 1"));
        backUp(store, backup, kinds());
        EXPECT_THAT(bytesOf(backup), testing::Not(HasSubstr("BECF")));
    }
    test::runSql(here / "parlor.db",
                 "UPDATE games SET deleted_at = deleted_at - (27 + 2 * number) * 86400000");
    Store store(here.path());
    Player(store).guess("BECF");
    EXPECT_EQ(History(store).list({}).at(0).number, 3);
    EXPECT_EQ(History(store).lastDeleted(), 1);
    EXPECT_EQ(test::numberFrom(here / "parlor.db", "SELECT count(*) FROM chunks"), 2);
}

TEST_F(StoredGames, TheGameInHandIsWrittenWholeAgainWhereTheFileHasLostIt) {
    Store store(here.path());
    Player player(store);
    player.guess("AAAA").guess("BBBB");
    store.flush();
    test::runSql(here / "parlor.db", "PRAGMA busy_timeout = 9000; DELETE FROM chunks");
    player.guess("BECF");
    EXPECT_THAT(linesOfPlay(store), ElementsAre("AAAA BBBB BECF "));
}

TEST_F(StoredGames, ABackupHasWhatTheStoreCouldNotSave) {
    Store store(here.write("data", "a file where the folder should be"));
    Player(store).guess("BECF");
    backUp(store, backup, kinds());
    Store other(there.path());
    EXPECT_EQ(gamesRestored(other, backup), 1);
}

TEST_F(StoredGames, InCsvANameThatLooksLikeAFormulaStaysText) {
    EXPECT_THAT(
        historyCsv({{7, {.game = "mines", .summary = {Outcome::Won, "expert", -5}, .player = "=1+1"}}}),
        HasSubstr(R"("mines","expert",won,-5,0,false,false,"'=1+1",)"));
    EXPECT_THAT(historyCsv({{7, {.player = "A, \"B\""}}}), HasSubstr(R"(,"A, ""B""",)"));
}

TEST_F(StoredGames, ARestoreMergesAndASecondOneChangesNothing) {
    Store theirs(there.path());
    Player(theirs).guess("BECF");
    Player(theirs).guess("DDDD");
    theirs.change({SetSetting{"look", "night"}, SetSetting{"new", "1"}, RaiseProgress{"low", 1},
                   RaiseProgress{"high", 9}});
    theirs.add({.ranking = "r", .name = "theirs"});
    backUp(theirs, backup, kinds());

    Store ours(here.path());
    Player(ours).guess("AAAA").guess("BECF");
    ours.change({SetSetting{"look", "day"}, RaiseProgress{"low", 5}, RaiseProgress{"high", 5}});
    ours.add({.ranking = "r", .value = 1, .name = "ours"});
    for (const int added : {2, 0}) {
        EXPECT_EQ(gamesRestored(ours, backup), added);
        EXPECT_THAT(linesOfPlay(ours), UnorderedElementsAre("BECF ", "AAAA BECF "));
        EXPECT_EQ(ours.unfinished("code")->record.steps.at(0).text, "DDDD");
        EXPECT_EQ(std::tuple(ours.get(Setting<std::string>{"look"}), ours.get(Setting<std::string>{"new"}),
                             ours.progress("low"), ours.progress("high")),
                  std::tuple("day", "1", 5, 9));
        EXPECT_EQ(ours.best("r", 9).size(), 2U);
    }
}

TEST_F(StoredGames, AGameThatWentOnDifferentlyOnTwoMachinesIsKeptBothWays) {
    Store ours(here.path());
    Store theirs(there.path());
    Player(ours).guess("AAAA");
    backUp(ours, backup, kinds());
    gamesRestored(theirs, backup);
    Player(ours).guess("BBBB").guess("BECF");
    EXPECT_EQ(gamesRestored(ours, backup), 0) << "an earlier state of a game is nothing new";
    Player(theirs).guess("CCCC").guess("BECF");
    backUp(theirs, backup, kinds());
    for (const int added : {1, 0})
        EXPECT_EQ(gamesRestored(ours, backup), added);
    EXPECT_THAT(linesOfPlay(ours), UnorderedElementsAre("AAAA BBBB BECF ", "AAAA CCCC BECF "));
}

TEST_F(StoredGames, ALaterBackupOfAGameCarriesItOn) {
    Store ours(here.path());
    Store theirs(there.path());
    for (const char* guess : {"AAAA", "BECF"}) {
        Player(theirs).guess(guess);
        backUp(theirs, backup, kinds());
        gamesRestored(ours, backup);
    }
    EXPECT_THAT(linesOfPlay(ours), ElementsAre("AAAA BECF "));
    EXPECT_FALSE(ours.unfinished("code"));
}

TEST_F(StoredGames, APlatformerRunThatWentOnWithTheSameKeysIsStillOneGame) {
    Store store(here.path());
    GameSaver saver(store);
    Session session{mice::Run(mice::builtInLevel(1))};
    saver.begin({.game = "mice", .level = mice::levelCsv(mice::builtInLevel(1))});
    for (const bool first : {true, false}) {
        session.play({{.right = true}, 8}, {});
        saver.save(session, summaryOf(session), {});
        if (first)
            backUp(store, backup, kinds());
    }
    EXPECT_EQ(gamesRestored(store, backup), 0);
    EXPECT_EQ(backUp(store, backup, kinds()).earlierKeptAs, std::nullopt);
    EXPECT_THAT(Store(here.path()).unfinished("mice").value().record.steps, ElementsAre(Step{{}, "R*16"}));
}

TEST_F(StoredGames, AFileThatIsNoBackupChangesNothing) {
    Store theirs(there.path());
    Player(theirs).guess("BECF");
    backUp(theirs, backup, kinds());
    std::string newer = bytesOf(backup);
    newer[63] = 99;

    Store ours(here.path());
    for (const auto& [bytes, cause] : {std::pair<std::string, std::string>{"", "empty"},
                                       {"Dear diary, today I made a backup", "Nothing of a Parlor backup"},
                                       {bytesOf(backup).substr(0, 4096), "Nothing of a Parlor backup"},
                                       {newer, "newer Parlor"}}) {
        const std::string file = there.write("bad.db", bytes);
        EXPECT_THAT(errorOf([&] { gamesRestored(ours, file); }),
                    testing::AllOf(HasSubstr("bad.db"), HasSubstr(cause)));
        EXPECT_THAT(linesOfPlay(ours), testing::IsEmpty());
    }
    EXPECT_THAT(errorOf([&] { backUp(ours, here / "parlor.db", kinds()); }), HasSubstr("own store"));
    EXPECT_THAT(errorOf([&] { backUp(ours, there / "no/folder", kinds()); }), HasSubstr("Cannot write"));
}

TEST_F(StoredGames, ARestoreGivesADamagedGameItsMovesBack) {
    test::makeVersion3Store(backup);
    for (const char* harm :
         {"DELETE FROM plays WHERE number = 4", "UPDATE plays SET steps = '0 AZBB\n' WHERE number = 4"}) {
        const test::TempFolder folder;
        test::makeVersion3Store(folder / "parlor.db");
        test::runSql(folder / "parlor.db", harm);
        Store store(folder.path());
        EXPECT_EQ(gamesRestored(store, backup), 1);
        EXPECT_EQ(History(store).list({}).size(), 4U);
        EXPECT_EQ(flawOf(History(store).load(4), kinds()), std::nullopt);
    }
}

TEST_F(StoredGames, ARestoreThatIsStoppedKeepsWhatItHadAndASecondOneAddsTheRest) {
    test::makeVersion3Store(backup, 100);
    Store store(here.path());
    double share = 0;
    const RestoreResult first =
        restore(store, backup, backup, kinds(),
                {.stopped = [&] { return share > 0.5; }, .progress = [&](double now) { share = now; }});
    EXPECT_TRUE(first.stopped);
    EXPECT_EQ(first.gamesAdded, 52);
    EXPECT_EQ(gamesRestored(store, backup), 49);
}

TEST_F(StoredGames, AVersion3StoreOpensWholeAsAStoreAndAsABackup) {
    test::makeVersion3Store(here / "parlor.db");
    Store migrated(here.path());
    migrated.flush();
    Store restored(there.path());
    for (const int added : {5, 0})
        EXPECT_EQ(gamesRestored(restored, here / "parlor-before-v4.db"), added);
    EXPECT_EQ(gamesRestored(migrated, test::fixture("store-v3.db")), 0);

    for (Store* store : {&migrated, &restored}) {
        store->listen([](const std::string& notice) { ADD_FAILURE() << notice; });
        for (const auto& [number, name] : {std::pair{2, "mines-v1.parlor"}, {3, "mice-v1.parlor"}}) {
            Record shared = readReplay(readTextFile(test::fixture(name)));
            EXPECT_EQ(flawOf(shared, kinds()), std::nullopt);
            shared.summary = kindOf(kinds(), shared.game).judge(shared);
            EXPECT_EQ(History(*store).load(number), shared);
        }
        const Record unfinished = store->unfinished("code").value().record;
        EXPECT_THAT(unfinished.steps, ElementsAre(Step{{}, "AABB"}, Step{Milliseconds(5000), "CCDD"}));
        EXPECT_EQ(store->openTry(unfinished.id, {}).value().day, parseDay("2026-03-01"));
        EXPECT_EQ(store->notes("code", unfinished.id), "5");
        EXPECT_EQ(play::dailyLine(*store, *parseDay("2026-02-28"), kinds()),
                  "Parlor 2026-02-28 · Code Master: 2 guesses");
        EXPECT_EQ(store->documents("mice.level").size(), 3U);
        EXPECT_THAT(store->best("mines.beginner", 9), ElementsAre(testing::Field(&Entry::name, "Zoë")));
        EXPECT_EQ(std::tuple(store->highScore("mice.high-score"),
                             store->highScore("bubbles.high-score.11x12x5.classic"),
                             store->progress("mice.unlocked"), store->progress("bubbles.puzzle.7"),
                             store->get(Setting<int>{"sound.music"})),
                  std::tuple(12878, 612, 3, 1, 35));
    }
}

TEST_F(StoredGames, WhatVersion3LeftInItsLogIsMigratedAndSalvagedToo) {
    test::makeVersion3Store(there / "parlor.db");
    SQLite::Database running(there / "parlor.db", SQLite::OPEN_READWRITE);
    running.exec("UPDATE games SET player = 'Only in the log' WHERE number = 4");
    for (const bool damaged : {false, true}) {
        const test::TempFolder folder;
        fs::copy(there.path(), folder.path());
        if (damaged)
            test::overwritePage(folder / "parlor.db", test::pageWith(folder / "parlor.db", "mice.unlocked"));
        Store other(folder / "other");
        gamesRestored(other, folder / "parlor.db");
        EXPECT_EQ(History(other).load(4).player, "Only in the log");
        EXPECT_EQ(History(Store(folder.path())).load(4).player, "Only in the log");
        EXPECT_FALSE(fs::exists(folder / "parlor.db-wal"));
    }
}

} // namespace
} // namespace parlor::store

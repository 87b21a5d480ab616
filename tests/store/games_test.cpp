#include "core/replay_file.h"
#include "core/track.h"
#include "games/code/words/kind.h"
#include "games/mice/words/kind.h"
#include "games/mines/words/kind.h"
#include "store/backup.h"
#include "store/history.h"
#include "store/keeper.h"
#include "support/files.h"

#include <SQLiteCpp/SQLiteCpp.h>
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
    explicit Player(Store& store) : keeper(store) {
        if (const std::optional<StoredGame> stored = store.unfinished("code")) {
            session.repeat(stored->record.steps);
            keeper.resume(*stored);
        } else {
            keeper.begin({.game = "code"});
        }
    }
    Player& guess(const std::string& text) {
        session.play(session.game().parseMove(text), {});
        keeper.save(session, summaryOf(session), {});
        return *this;
    }

    Keeper keeper;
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
    first.keeper.discard();
    one.flush();
    EXPECT_EQ(Store(here.path()).unfinished("code")->record.steps.size(), 2U);
    Player(other).keeper.discard();
    other.flush();
    EXPECT_FALSE(Store(here.path()).unfinished("code"));
}

TEST_F(StoredGames, DeletingAGameRemovesItsStepsAndNeverReusesItsNumber) {
    Store store(here.path());
    Player(store).guess("BECF");
    store.change({DeleteGame{1}});
    Player(store).guess("BECF");
    EXPECT_EQ(History(store).list({}).at(0).number, 2);
    EXPECT_THAT(errorOf([&] { History(store).load(1); }), HasSubstr("no game number 1"));
    EXPECT_EQ(SQLite::Database(store.file().string()).execAndGet("SELECT count(*) FROM plays").getInt(), 1);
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
    theirs.change(
        {SetSetting{"look", "night"}, SetSetting{"new", "1"}, RaiseFigure{"low", 1}, RaiseFigure{"high", 9}});
    theirs.add({.ranking = "r", .name = "theirs"});
    backUp(theirs, backup);

    Store ours(here.path());
    Player(ours).guess("AAAA").guess("BECF");
    ours.change({SetSetting{"look", "day"}, RaiseFigure{"low", 5}, RaiseFigure{"high", 5}});
    ours.add({.ranking = "r", .value = 1, .name = "ours"});
    for (const int added : {2, 0}) {
        EXPECT_EQ(restore(ours, backup, kinds()), added);
        EXPECT_THAT(linesOfPlay(ours), UnorderedElementsAre("BECF ", "AAAA BECF "));
        EXPECT_EQ(ours.unfinished("code")->record.steps.at(0).text, "DDDD");
        EXPECT_EQ(
            std::tuple(ours.setting("look"), ours.setting("new"), ours.figure("low"), ours.figure("high")),
            std::tuple("day", "1", 5, 9));
        EXPECT_EQ(ours.best("r", 9).size(), 2U);
    }
}

TEST_F(StoredGames, AGameThatWentOnDifferentlyOnTwoMachinesIsKeptBothWays) {
    Store ours(here.path());
    Store theirs(there.path());
    Player(ours).guess("AAAA");
    backUp(ours, backup);
    restore(theirs, backup, kinds());
    Player(ours).guess("BBBB").guess("BECF");
    EXPECT_EQ(restore(ours, backup, kinds()), 0) << "an earlier state of a game is nothing new";
    Player(theirs).guess("CCCC").guess("BECF");
    backUp(theirs, backup);
    for (const int added : {1, 0})
        EXPECT_EQ(restore(ours, backup, kinds()), added);
    EXPECT_THAT(linesOfPlay(ours), UnorderedElementsAre("AAAA BBBB BECF ", "AAAA CCCC BECF "));
}

TEST_F(StoredGames, ALaterBackupOfAGameCarriesItOn) {
    Store ours(here.path());
    Store theirs(there.path());
    for (const char* guess : {"AAAA", "BECF"}) {
        Player(theirs).guess(guess);
        backUp(theirs, backup);
        restore(ours, backup, kinds());
    }
    EXPECT_THAT(linesOfPlay(ours), ElementsAre("AAAA BECF "));
    EXPECT_FALSE(ours.unfinished("code"));
}

TEST_F(StoredGames, ABadBackupChangesNothing) {
    Store theirs(there.path());
    theirs.change({RaiseFigure{"score", 9}});
    Player(theirs).guess("BECF");
    Player(theirs).guess("AAAA").guess("BECF");
    backUp(theirs, backup);
    const std::string sound = bytesOf(backup);
    std::string newer = sound;
    newer[63] = 99;
    std::string garbled = sound;
    garbled.replace(garbled.find("0 AAAA"), 6, "0 AZAA");

    Store ours(here.path());
    for (const auto& [bytes, cause] : {std::pair<std::string, std::string>{"", "empty"},
                                       {"Dear diary, today I made a backup", "not a sound"},
                                       {sound.substr(0, sound.size() / 2), "not a sound"},
                                       {newer, "newer Parlor"},
                                       {garbled, "Move 1"}}) {
        const std::string file = there.write("bad.db", bytes);
        EXPECT_THAT(errorOf([&] { restore(ours, file, kinds()); }),
                    testing::AllOf(HasSubstr("bad.db"), HasSubstr(cause)));
        EXPECT_THAT(linesOfPlay(ours), testing::IsEmpty());
        EXPECT_EQ(ours.figure("score"), 0);
    }
    EXPECT_THAT(errorOf([&] { backUp(ours, ours.file()); }), HasSubstr("the store itself"));
    EXPECT_THAT(errorOf([&] { backUp(ours, there / "no/folder"); }), HasSubstr("Cannot write"));
}

TEST_F(StoredGames, ARestoreKeepsBothVersionsOfThePlayersOwnWork) {
    Store theirs(there.path());
    theirs.change({SetSetting{"work.a", "later"}, SetSetting{"work.b", "same"}});
    backUp(theirs, backup);
    Store ours(here.path());
    ours.change({SetSetting{"work.a", "earlier"}, SetSetting{"work.b", "same"}});
    for (int round = 0; round < 2; ++round)
        restore(ours, backup, {});
    EXPECT_THAT(ours.settingsUnder("work."),
                ElementsAre(testing::Pair("a", "earlier"), testing::Pair(testing::_, "later"),
                            testing::Pair("b", "same")));
}

TEST_F(StoredGames, AVersion1StoreIsCopiedAndThenMigratedWholeAndRestoresToo) {
    fs::copy_file(test::fixture("store-v1.db"), here / "parlor.db");
    {
        Store store(here.path());
        EXPECT_THAT(linesOfPlay(store), testing::IsEmpty());
        Player(store).guess("BECF");
    }
    Store store(here.path());
    EXPECT_THAT(linesOfPlay(store), ElementsAre("BECF "));
    EXPECT_EQ(store.best("mines.beginner", 1).at(0).name, "Zoë");

    Store fresh(there.path());
    restore(fresh, here / "parlor-before-v2.db", kinds());
    EXPECT_EQ(fresh.figure("mice.high-score"), 12878);
}

TEST_F(StoredGames, AVersion2StoreAndVersion1ReplaysOpenWhole) {
    fs::copy_file(test::fixture("store-v2.db"), here / "parlor.db");
    const Store store(here.path());
    EXPECT_EQ(store.unfinished("code")->record.steps.size(), 1U);
    for (const auto& [number, name] : {std::pair{1, "mines-v1.parlor"}, {2, "mice-v1.parlor"}}) {
        Record stored = History(store).load(number);
        const Record shared = readReplay(readTextFile(test::fixture(name)));
        EXPECT_EQ(flawOf(shared, kinds()), std::nullopt);
        stored.summary.variant.clear();
        EXPECT_EQ(stored, shared);
    }
    EXPECT_EQ(History(store).load(1).player, "Zoë");
    EXPECT_EQ(parseTrack(History(store).load(1).track)->size(), 3U);
    EXPECT_EQ(History(store).list({"mice"}).at(0).record.levelName, "Cave");
}

} // namespace
} // namespace parlor::store

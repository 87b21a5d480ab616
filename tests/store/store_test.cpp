#include "store/store_test.h"

#include "support/process.h"

namespace parlor::store {
namespace {

namespace fs = std::filesystem;
using test::bytesOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Setting<std::string> look{"look"};

std::vector<std::string> namesOf(const std::vector<Entry>& entries) {
    std::vector<std::string> names;
    std::ranges::transform(entries, std::back_inserter(names), &Entry::name);
    return names;
}

TEST_F(StoreTest, KeepsSettingsProgressAndEntriesBetweenRuns) {
    const std::string name = "Zoë 李 '); DROP TABLE entries; --";
    Entry added;
    {
        Store store(folder / "new/folder");
        store.set(look, "night");
        store.change({RaiseProgress{"score", 12}, RaiseProgress{"score", 7}});
        added = store.add({.ranking = "r", .value = 5, .name = name, .gameId = "id"});
        EXPECT_THAT(noticesOf(store), testing::IsEmpty());
    }
    const Store store(folder / "new/folder");
    EXPECT_EQ(store.get(look), "night");
    EXPECT_EQ(store.progress("score"), 12);
    EXPECT_THAT(store.best("r", 3), ElementsAre(added));
}

TEST_F(StoreTest, RanksByValueThenTieBreakThenAge) {
    {
        Store store(folder.path());
        for (const auto& [value, tieBreak, name] :
             {std::tuple{5, 1, "third"}, {5, 0, "first"}, {9, 0, "out"}, {5, 0, "second"}})
            store.add({.ranking = "r", .value = value, .tieBreak = tieBreak, .name = name});
    }
    EXPECT_THAT(namesOf(Store(folder.path()).best("r", 3)), ElementsAre("first", "second", "third"));
}

TEST_F(StoreTest, FallsBackWhereASettingIsOutOfRange) {
    Store store(folder.path());
    const Setting<int> width{"width", 9, 2, 200};
    for (const auto& [stored, read] : {std::pair{"200", 200}, {"9999", 9}, {"1", 9}, {"wide", 9}}) {
        store.change({SetSetting{"width", stored}});
        EXPECT_EQ(store.get(width), read);
    }
}

TEST_F(StoreTest, ChangesThatBelongTogetherAreWrittenTogetherOrNotAtAll) {
    storeScore(5);
    execute("CREATE TRIGGER refuse BEFORE INSERT ON settings BEGIN SELECT RAISE(FAIL, 'no'); END");
    Store(folder.path()).change({RaiseProgress{"score", 9}, SetSetting{"a", "b"}});
    EXPECT_EQ(Store(folder.path()).progress("score"), 5);
}

TEST_F(StoreTest, TwoProgramsAtOnceLoseNothing) {
    Store one(folder.path());
    Store other(folder.path());
    for (int round = 0; round < 20; ++round) {
        one.add({.ranking = "r"});
        other.add({.ranking = "r"});
    }
    EXPECT_TRUE(test::eventually([&] {
        one.refresh();
        return one.best("r", 99).size() == 40;
    }));
    EXPECT_THAT(noticesOf(one), testing::IsEmpty());
    EXPECT_THAT(noticesOf(other), testing::IsEmpty());
}

TEST_F(StoreTest, BusyIsNotDamaged) {
    storeScore(5);
    SQLite::Database holder(file, SQLite::OPEN_READWRITE);
    holder.exec("BEGIN IMMEDIATE");
    Store store(folder.path());
    store.change({RaiseProgress{"score", 9}});
    std::this_thread::sleep_for(std::chrono::milliseconds(1200)); // Past SQLite's own patience.
    holder.exec("COMMIT");
    EXPECT_THAT(noticesOf(store), testing::IsEmpty());
    EXPECT_TRUE(test::eventually([&] { return Store(folder.path()).progress("score") == 9; }));
    EXPECT_FALSE(fs::exists(folder / "parlor-damaged-1.db"));
}

TEST_F(StoreTest, AFileWithNothingReadableIsSetAsideAndNeverOverwritten) {
    for (const std::string number : {"1", "2"}) {
        const std::string garbage = std::string(5000, 'x') + number;
        fs::remove_all(folder / "automatic-backups");
        folder.write("parlor.db", garbage);
        {
            Store store(folder.path());
            store.change({RaiseProgress{"score", 9}});
            EXPECT_THAT(noticesOf(store), ElementsAre(HasSubstr("parlor-damaged-" + number + ".db")));
        }
        EXPECT_EQ(bytesOf(folder / ("parlor-damaged-" + number + ".db")), garbage);
        EXPECT_EQ(Store(folder.path()).progress("score"), 9);
    }
}

TEST_F(StoreTest, WhatARunningProgramKnowsOutlivesItsFile) {
    storeScore(5);
    Store store(folder.path());
    store.add({.ranking = "r", .name = "since the backup"});
    store.flush();
    folder.write("parlor.db", "garbage");
    store.change({RaiseProgress{"other", 1}});
    EXPECT_THAT(noticesOf(store), ElementsAre(HasSubstr("repaired")));
    EXPECT_THAT(namesOf(Store(folder.path()).best("r", 3)), ElementsAre("since the backup"));
}

TEST_F(StoreTest, AStoreThatIsMovedAwayUnderAProgramIsSaidToBeGoneAndTakesNoLaterResult) {
    storeScore(5);
    Store store(folder.path());
    store.flush();
    fs::rename(file, folder / "moved.db");
    store.change({RaiseProgress{"score", 9}});
    EXPECT_THAT(noticesOf(store), ElementsAre(HasSubstr("is gone")));
    EXPECT_EQ(Store(folder.path()).progress("score"), 9);
}

TEST_F(StoreTest, ADailyTryThatHasEndedStaysAsItEndedInAnyProgram) {
    Store one(folder.path());
    Store other(folder.path());
    one.change({DailyTry{Day(), "code", "id", false, Outcome::Lost}});
    one.flush();
    other.change({DailyTry{Day(), "code", "id", false, Outcome::Won}});
    other.flush();
    EXPECT_EQ(other.dailyTry(Day(), "code").value().outcome, Outcome::Lost);
}

TEST_F(StoreTest, AFileFromANewerParlorIsLeftUntouched) {
    storeScore(5);
    execute("PRAGMA user_version = 99");
    const std::string before = bytesOf(file);
    {
        Store store(folder.path());
        store.change({RaiseProgress{"score", 9}});
        EXPECT_THAT(noticesOf(store), ElementsAre(HasSubstr("newer Parlor")));
        EXPECT_EQ(store.progress("score"), 9);
    }
    EXPECT_EQ(bytesOf(file), before);
}

TEST_F(StoreTest, WritingStopsWhenANewerParlorTakesTheFileOver) {
    storeScore(5);
    Store store(folder.path());
    store.flush();
    execute("PRAGMA user_version = 99");
    store.change({RaiseProgress{"score", 9}});
    EXPECT_THAT(noticesOf(store), ElementsAre(HasSubstr("newer Parlor")));
    EXPECT_EQ(SQLite::Database(file).execAndGet("SELECT value FROM progress").getInt(), 5);
}

TEST_F(StoreTest, SavesWhatWasEarnedOnceItCanAgain) {
    const std::string blocker = folder.write("data", "a file where the folder should be");
    {
        Store store(blocker);
        store.change({RaiseProgress{"score", 9}});
        EXPECT_THAT(noticesOf(store), ElementsAre(HasSubstr("cannot save")));
        fs::remove(blocker);
    }
    EXPECT_EQ(Store(blocker).progress("score"), 9);
}

} // namespace
} // namespace parlor::store

#include "core/data_folder.h"
#include "store/game_rows.h"
#include "store/history.h"
#include "store/store_files.h"

#include <gmock/gmock.h>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// A store with an automatic backup, and with more played, edited and deleted since that was made.
class FilledStore : public testing::Test {
protected:
    static constexpr int oldGames = 150;
    static constexpr int allGames = 200;

    FilledStore() {
        Entry removed;
        {
            Store store(making.path());
            for (int number = 1; number <= oldGames; ++number)
                addGame(store, number, Outcome::Won);
            store.change({unfinished("kept"), unfinished("discarded"), edit("large", text(30'000)),
                          edit("edited", "first"), edit("deleted", text(5000)), edit("undeleted", "back"),
                          SetDocumentDeleted{"undeleted", wallClockNow()}, DeleteGame{8}, DeleteGame{9},
                          SetSetting{"look", "night"}, RaiseProgress{"mice.unlocked", 3},
                          DailyTry{Day(), "code", "id", false, Outcome::Won, false, 4},
                          Notes{"code", "id", "5"}});
            store.add({.ranking = "kept", .name = "Zoë"});
            store.add({.ranking = "cleared"});
            removed = store.add({.ranking = "removed"});
        }
        Store store(making.path());
        for (int number = oldGames + 3; number <= allGames; ++number)
            addGame(store, number, Outcome::Lost);
        store.change({DeleteGame{3}, DeleteGame{77}, DeleteGame{170}, UndeleteGame{9},
                      ClearRanking{"cleared"}, RemoveEntry{removed.key},
                      DiscardGame{"discarded", {"discarded"}}, edit("edited 2", "second", "edited"),
                      SetDocumentDeleted{"deleted", wallClockNow()}, SetDocumentDeleted{"undeleted", 0}});
        store.flush();
        for (const int number : {3, 8, 77, 170})
            games.erase(number);
        // Before the store closes, which would make another backup.
        fs::copy(making.path(), filled.path(), fs::copy_options::recursive);
    }

    std::string text(int length) {
        std::string letters;
        while (std::ssize(letters) < length)
            letters += static_cast<char>('a' + random.below(26));
        return letters;
    }

    void addGame(Store& store, int number, Outcome outcome) {
        Record& record = games[number] = {.game = "game",
                                          .id = "id" + std::to_string(number),
                                          .level = number % 40 == 0 ? text(9000) : "",
                                          .track = text(number % 3 * 100),
                                          .summary = {outcome, "variant", number},
                                          .playedAt = number};
        for (int step = 0; step < (number % 25 == 0 ? 600 : 8); ++step)
            record.steps.push_back({Milliseconds(step), text(8)});
        store.change({packed({{freshUuid()}, record})});
    }

    static PackedGame unfinished(const std::string& game) {
        return packed({{game}, {.game = game, .steps = {{{}, "move"}}}});
    }

    static PutDocument edit(const std::string& revision, const std::string& content,
                            const std::string& basedOn = {}) {
        return {std::make_shared<const Document>(Document{"level", revision, content}), basedOn};
    }

    /// The games since the backup that SQL alone gives back whole.
    std::vector<std::int64_t> readableNewGames(const std::string& file) const {
        std::vector<std::int64_t> numbers;
        for (const auto& [number, record] : std::ranges::subrange(games.upper_bound(oldGames), games.end())) {
            try {
                Connection connection = Connection::readOnly(file);
                if (const std::optional<GameRow> row = readGame(connection, number);
                    row && unpacked(row->game).record == record)
                    numbers.push_back(number);
            } catch (const StoreError&) {
                continue;
            }
        }
        return numbers;
    }

    void expectAllOfTheBackupAndNothingDeleted(const Store& store) const {
        const History history(store);
        for (const auto& [number, record] : std::ranges::subrange(games.begin(), games.upper_bound(oldGames)))
            ASSERT_EQ(history.find(number), record) << number;
        for (const Listing& game : history.list({}))
            ASSERT_TRUE(games.contains(game.number)) << game.number;
        EXPECT_TRUE(store.unfinished("kept").value().whole);
        EXPECT_FALSE(store.unfinished("discarded"));
        std::vector<std::string> levels;
        for (const std::shared_ptr<const Document>& document : store.documents("level"))
            if (document->deletedAt == 0)
                levels.push_back(document->saved);
        EXPECT_THAT(levels, testing::UnorderedElementsAre(testing::SizeIs(30'000), "back",
                                                          testing::AnyOf("first", "second")));
        EXPECT_EQ(store.best("kept", 9).at(0).name, "Zoë");
        EXPECT_TRUE(store.best("cleared", 9).empty() && store.best("removed", 9).empty());
        EXPECT_EQ(std::tuple(store.get(Setting<std::string>{"look"}), store.progress("mice.unlocked"),
                             store.dailyTry(Day(), "code").value().score, store.notes("code", "id")),
                  std::tuple("night", 3, 4, "5"));
    }

    /// Damages a copy, starts on it, and returns what the player is told.
    std::string startAfter(const std::function<void(const std::string& file)>& harm) const {
        const test::TempFolder folder;
        fs::copy(filled.path(), folder.path(), fs::copy_options::recursive);
        harm(folder / "parlor.db");
        const std::vector<std::int64_t> readable = readableNewGames(folder / "parlor.db");
        Store store(folder.path());
        store.flush();
        std::string told;
        store.listen([&](const std::string& notice) { told += notice; });
        store.listen({});
        expectAllOfTheBackupAndNothingDeleted(store);
        for (const std::int64_t number : readable)
            EXPECT_EQ(History(store).find(number), games.at(number)) << number;
        if (History(store).list({}).size() < games.size()) {
            EXPECT_THAT(told, AllOf(HasSubstr("lost"), testing::Not(HasSubstr("Nothing was lost"))));
        }
        store.change({packed({{freshUuid()}, games.at(1)})});
        EXPECT_TRUE(store.flush());
        return told;
    }

    Random random{13};
    std::map<std::int64_t, Record> games;
    test::TempFolder making;
    test::TempFolder filled;
};

class EachPage : public FilledStore, public testing::WithParamInterface<const char*> {};

TEST_P(EachPage, CostsNothingThatTheBackupHoldsOrSqlCanReadAndBringsBackNothingDeleted) {
    const auto pages = static_cast<int>(fs::file_size(filled / "parlor.db") / test::pageSize);
    ASSERT_GT(pages, 80);
    const std::string sound = test::bytesOf(filled / "parlor.db");
    for (int page = 1; page <= pages && !HasFailure(); ++page) {
        SCOPED_TRACE(page);
        std::string bytes(test::pageSize, '\0');
        if (GetParam() == std::string("Noise"))
            std::ranges::generate(bytes, [this] { return static_cast<char>(random.below(256)); });
        const std::string told =
            startAfter([&](const std::string& file) { test::overwritePage(file, page, bytes); });
        const bool wasInUse =
            sound.find_first_not_of('\0', (page - 1) * test::pageSize) < page * test::pageSize;
        EXPECT_TRUE(!wasInUse || told.find("has been repaired") != std::string::npos) << told;
    }
}

INSTANTIATE_TEST_SUITE_P(Damaging, EachPage, testing::Values("Zeros", "Noise"),
                         [](const auto& test) { return std::string(test.param); });

TEST_F(FilledStore, WithItsFirstPageOrATablesRootGoneKeepsEvenTheGamesThatSqlCannotRead) {
    const std::string all = fmt::format("Saved: {} games", games.size() + 1);
    EXPECT_THAT(startAfter([](const std::string& file) { test::overwritePage(file, 1); }), HasSubstr(all));
    for (const char* table : {"games", "chunks"})
        EXPECT_THAT(startAfter([&](const std::string& file) { test::zeroRootPage(file, table); }),
                    AllOf(HasSubstr(all), HasSubstr("Nothing was lost")));
}

TEST_F(FilledStore, EmptiedCutOffOrOverwrittenComesBackFromTheBackup) {
    for (const std::uintmax_t size : {0, 6000, 200'000})
        EXPECT_THAT(startAfter([&](const std::string& file) { fs::resize_file(file, size); }),
                    HasSubstr("Changes since that backup may be lost"));
    EXPECT_THAT(startAfter([](const std::string& file) { std::ofstream(file) << "number,date,game"; }),
                HasSubstr("automatic backup"));
    EXPECT_THAT(startAfter([](const std::string& file) { test::runSql(file, "DROP TABLE results"); }),
                HasSubstr("may be lost in: best results."));
}

TEST_F(FilledStore, WhatWasInTheTrashCanStillBeBroughtBackAfterARepair) {
    std::ofstream(filled / "parlor.db") << "Nothing is left.";
    Store store(filled.path());
    store.change({UndeleteGame{3}, UndeleteGame{8}});
    EXPECT_TRUE(History(store).find(3) && History(store).find(8) && !History(store).find(77));
}

TEST_F(FilledStore, ADamagedBackupStillGivesWhatItCan) {
    startAfter([](const std::string& file) {
        test::zeroRootPage(file, "results");
        for (const auto& entry :
             fs::directory_iterator(DataFolder(fs::path(file).parent_path()).automaticBackups()))
            if (entry.path().extension() == ".db")
                test::overwritePage(entry.path().string(), 1);
    });
}

class AutomaticBackup : public testing::Test {
protected:
    void playASession() const { Store(folder.path()).add({.ranking = "r"}); }
    std::vector<std::string> backups() const {
        std::vector<std::string> names;
        for (const auto& entry : fs::directory_iterator(folder / "automatic-backups"))
            if (entry.path().extension() == ".db")
                names.push_back(entry.path().stem().string());
        std::ranges::sort(names);
        return names;
    }
    void letADayPass() const {
        for (const auto& entry : fs::directory_iterator(folder / "automatic-backups"))
            fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours(25));
    }

    test::TempFolder folder;
};

TEST_F(AutomaticBackup, FollowsEachSessionThatChangedSomethingAndKeepsThreeThatAreDaysApart) {
    playASession();
    Store(folder.path()).flush();
    EXPECT_THAT(backups(), ElementsAre("parlor-1"));
    for (int day = 0; day < 3; ++day) {
        letADayPass();
        playASession();
    }
    EXPECT_THAT(backups(), ElementsAre("parlor-2", "parlor-3", "parlor-4"));
    for (int session = 0; session < 3; ++session)
        playASession();
    EXPECT_THAT(backups(), ElementsAre("parlor-3", "parlor-4", "parlor-7"));
    EXPECT_EQ(test::numberFrom(folder / "automatic-backups/parlor-7.db", "SELECT count(*) FROM results"), 7);
}

TEST_F(AutomaticBackup, IsNotAllThatIsLeftOfAStoreThatIsRemovedUnderAProgram) {
    {
        Store store(folder.path());
        store.documents("level");
        store.change(
            {PutDocument{std::make_shared<const Document>(Document{"level", "revision", "content"})}});
        store.flush();
        fs::remove(folder / "parlor.db");
        History(store).list({});
    }
    EXPECT_EQ(Store(folder.path()).documents("level").at(0)->saved, "content");
}

TEST_F(AutomaticBackup, OfARemovedStoreIsPointedOutAndNeverMixedIntoTheNewOne) {
    playASession();
    fs::remove(folder / "parlor.db");
    Store store(folder.path());
    store.flush();
    std::string told;
    store.listen([&](const std::string& notice) { told += notice; });
    store.listen({});
    EXPECT_THAT(told,
                HasSubstr("restore " + (folder.path() / "automatic-backups-1" / "parlor-1.db").string()));
    EXPECT_EQ(test::numberFrom(folder / "automatic-backups-1/parlor-1.db", "SELECT count(*) FROM results"),
              1);
    test::overwritePage(folder / "parlor.db", 1);
    EXPECT_TRUE(Store(folder.path()).best("r", 9).empty());
}

} // namespace
} // namespace parlor::store

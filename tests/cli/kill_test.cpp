#include "core/random.h"
#include "store/history.h"
#include "store/store_files.h"
#include "support/process.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

namespace fs = std::filesystem;
using namespace test;

class Killed : public testing::Test {
protected:
    static constexpr int storedGames = 500;

    Words command(const Words& arguments) const {
        Words all{"env", "PARLOR_DATA_DIR=" + folder, "TMPDIR=" + data.path().string(), program("parlor-cli"),
                  "--json"};
        all.insert(all.end(), arguments.begin(), arguments.end());
        return all;
    }

    /// Runs the command on a fresh copy of `start` again and again, kills it at a random moment of the time
    /// that it takes, and then calls `inspect`.
    void killDuring(const Words& arguments, const std::function<void()>& inspect) {
        const auto reset = [this] {
            fs::remove_all(folder);
            fs::copy(start, folder, fs::copy_options::recursive);
        };
        reset();
        const Instant started = monotonicNow();
        ASSERT_EQ(run(command(arguments)).code, 0);
        auto span = static_cast<int>((monotonicNow() - started).count());
        for (int kills = 0; kills < 50 && !HasFailure();) {
            reset();
            Process process(command(arguments));
            const int moment = random.below(span);
            std::this_thread::sleep_for(Instant(moment));
            process.kill();
            if (process.wait().code == Process::killed)
                ++kills;
            else
                span = moment + 1; // The machine was busier when the time was taken.
            inspect();
        }
    }

    static void expectAllOfTheVersion3Store(const store::Store& store) {
        const store::History history(store);
        EXPECT_EQ(history.list({}).size(), storedGames);
        EXPECT_EQ(history.load(storedGames).steps.size(), 2U);
        EXPECT_EQ(store.unfinished("code").value().record.steps.size(), 2U);
        EXPECT_EQ(store.documents("mice.level").size(), 3U);
        EXPECT_EQ(store.best("mines.beginner", 9).size(), 1U);
    }

    static void expectNoNotice(store::Store& store) {
        store.flush();
        store.listen([](const std::string& notice) { ADD_FAILURE() << notice; });
    }

    TempFolder data;
    std::string start = data / "start";
    std::string folder = data / "store";
    Random random{1};
};

TEST_F(Killed, DuringPlay200TimesItKeepsEveryAnsweredMove) {
    std::string moves;
    for (int move = 0; move < 3000; ++move)
        moves += fmt::format("flag {} 0\n", move % 9);
    std::ptrdiff_t answeredInAll = 0;
    for (int round = 0; round < 200; ++round) {
        if (round % 5 == 0)
            fs::remove_all(folder); // So that some kills fall into the making of the file.
        const std::optional<store::StoredGame> before =
            round % 5 == 0 ? std::nullopt : store::Store(folder).unfinished("mines");
        Process player(command(before ? Words{"play", "mines", "--resume"} : Words{"play", "mines"}), moves);
        if (round % 5 != 0)
            eventually([&] { return !player.outSoFar().empty(); });
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(40'000)));
        player.kill();
        const std::ptrdiff_t answered =
            std::max<std::ptrdiff_t>(std::ranges::count(player.wait().out, '\n') - 1, 0);
        answeredInAll += answered;

        store::Store after(folder);
        expectNoNotice(after);
        const std::optional<store::StoredGame> kept = after.unfinished("mines");
        ASSERT_GE(kept ? std::ssize(kept->record.steps) : 0,
                  (before ? std::ssize(before->record.steps) : 0) + answered)
            << round;
    }
    EXPECT_GT(answeredInAll, 0);
}

TEST_F(Killed, DuringMigrationItLosesNothing) {
    makeVersion3Store(start + "/parlor.db", storedGames);
    killDuring({"stats"}, [this] {
        store::Store store(folder);
        expectNoNotice(store);
        expectAllOfTheVersion3Store(store);
        EXPECT_EQ(numberFrom(folder + "/parlor-before-v4.db", "SELECT count(*) FROM plays"), storedGames + 1);
    });
}

TEST_F(Killed, DuringRecoveryItLosesNothing) {
    makeVersion3Store(start + "/parlor.db", storedGames);
    store::Store(start).flush();
    zeroRootPage(start + "/parlor.db", "results");
    overwritePage(start + "/parlor.db", pageWith(start + "/parlor.db", "uuid-250code"));
    const std::string damaged = bytesOf(start + "/parlor.db");
    killDuring({"stats"}, [&] {
        expectAllOfTheVersion3Store(store::Store(folder));
        EXPECT_TRUE(bytesOf(folder + "/parlor-damaged-1.db") == damaged);
    });
}

TEST_F(Killed, DuringRestoreItKeepsWhatWasThereAndASecondRestoreAddsTheRestOnce) {
    makeVersion3Store(start + "/parlor.db", storedGames);
    store::Store(start).flush();
    const std::string backup = data / "backup.db";
    constexpr int newGames = 300;
    makeVersion3Store(backup, storedGames + newGames);
    killDuring({"restore", backup}, [&] {
        store::Store store(folder);
        expectNoNotice(store);
        EXPECT_GE(store::History(store).list({}).size(), storedGames);
        EXPECT_EQ(run(command({"restore", backup})).err, "");
        EXPECT_EQ(store::History(store).list({}).size(), storedGames + newGames);
        EXPECT_EQ(store.documents("mice.level").size(), 3U);
    });
}

} // namespace
} // namespace parlor

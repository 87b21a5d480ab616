#include "store/store_test.h"

#include "core/data_folder.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

class StoreTestWithoutRoomOrRight : public StoreTest {
protected:
    /// For a child process: exits with 0 only if the store shows its old score, takes a new one, and says why
    /// it cannot keep it.
    [[noreturn]] void playWithoutSaving() {
        bool fine = false;
        {
            Store store(folder.path());
            fine = store.progress("score") == 5;
            store.change({RaiseProgress{"score", 9}});
            const std::vector<std::string> notices = noticesOf(store);
            fine = fine && store.progress("score") == 9 && notices.size() == 1 &&
                   notices[0].starts_with("Parlor cannot save");
        }
        std::_Exit(fine ? 0 : 1);
    }
};

TEST_F(StoreTestWithoutRoomOrRight, PlaysOnWithAReadOnlyFolder) {
    storeScore(5);
    fs::permissions(file, static_cast<fs::perms>(0444));
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));
    constexpr uid_t nobody = 65534; // Root may write anywhere.
    EXPECT_EXIT(
        {
            if (geteuid() != 0 || setuid(nobody) == 0)
                playWithoutSaving();
        },
        testing::ExitedWithCode(0), "");
}

TEST_F(StoreTestWithoutRoomOrRight, PlaysOnWithAFullDisk) {
    storeScore(5);
    const rlimit noRoom{0, 0};
    EXPECT_EXIT(
        {
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &noRoom);
            playWithoutSaving();
        },
        testing::ExitedWithCode(0), "");
    EXPECT_EQ(Store(folder.path()).progress("score"), 5);
}

TEST_F(StoreTestWithoutRoomOrRight, AStoreThatWasOnceReadOnlySavesAgain) {
    test::makeVersion3Store(file);
    constexpr uid_t nobody = 65534;
    const auto play = [this] {
        if (geteuid() == 0 && (chown(folder.path().c_str(), nobody, nobody) != 0 ||
                               chown(file.c_str(), nobody, nobody) != 0 || setuid(nobody) != 0))
            return false;
        fs::permissions(file, static_cast<fs::perms>(0444));
        {
            Store store(folder.path());
            store.add({.ranking = "r"});
            if (store.best("mines.beginner", 1).empty() || noticesOf(store).size() != 1)
                return false;
        }
        fs::permissions(file, static_cast<fs::perms>(0644));
        Store(folder.path()).add({.ranking = "r"});
        return Store(folder.path()).best("r", 9).size() == 1;
    };
    EXPECT_EXIT(std::_Exit(play() ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST_F(StoreTest, AResultIsInTheFileWithoutClosingIt) {
    EXPECT_EXIT(
        {
            Store store(folder.path());
            store.add({.ranking = "r", .name = "kept"});
            store.flush();
            std::raise(SIGKILL);
        },
        testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(Store(folder.path()).best("r", 3).at(0).name, "kept");
}

TEST(DataDirectory, FollowsParlorDataDirThenXdgThenHome) {
    setenv("HOME", "/home/someone", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("PARLOR_DATA_DIR", "", 1);
    EXPECT_EQ(dataDirectory(), "/home/someone/.local/share/parlor");
    setenv("XDG_DATA_HOME", "/data", 1);
    EXPECT_EQ(dataDirectory(), "/data/parlor");
    setenv("PARLOR_DATA_DIR", "/own", 1);
    EXPECT_EQ(dataDirectory(), "/own");
}

} // namespace
} // namespace parlor::store

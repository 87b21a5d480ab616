#include "games/mines/play/kind.h"
#include "store/game_saver.h"
#include "store/store_files.h"

#include <gmock/gmock.h>

namespace parlor::store {
namespace {

/// What the process has read and written so far.
std::int64_t bytesMoved() {
    std::ifstream counts("/proc/self/io");
    std::string name;
    std::int64_t read = 0;
    std::int64_t written = 0;
    counts >> name >> read >> name >> written;
    return read + written;
}

/// The median over the next few moves of a game that has had this many.
std::int64_t bytesForAMove(const std::filesystem::path& folder, int movesBefore) {
    Store store(folder);
    GameSaver saver(store);
    saver.begin({.game = "mines"});
    Session session{mines::Game({mines::boardOf(mines::Level::Beginner)})};
    const auto move = [&] { session.play({mines::Action::Flag, {0, 0}}, {}); };
    for (int count = 0; count < movesBefore; ++count)
        move();
    std::vector<std::int64_t> costs;
    for (int count = 0; count < 41; ++count) {
        const std::int64_t before = bytesMoved();
        move();
        saver.save(session, summaryOf(session), {});
        store.flush();
        costs.push_back(bytesMoved() - before);
    }
    std::ranges::sort(costs);
    return costs[costs.size() / 2];
}

TEST(SavingAMove, MovesNoMoreBytesLateInAGameOrBesideLargeLevels) {
    const test::TempFolder folder;
    for (const char* name : {"early", "late", "levels"})
        test::makeVersion3Store(folder / name + "/parlor.db");
    test::runSql(
        folder / "levels/parlor.db",
        "WITH RECURSIVE twenty(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM twenty WHERE n < 20) "
        "INSERT INTO settings SELECT 'work.mice.level.' || n, hex(zeroblob(80000)) || n FROM twenty");
    const std::int64_t early = bytesForAMove(folder / "early", 10);
    if (early == 0)
        GTEST_SKIP() << "The system does not count what a process reads and writes.";
    EXPECT_LT(bytesForAMove(folder / "late", 100'000), 2 * early);
    EXPECT_LT(bytesForAMove(folder / "levels", 10), 2 * early);
}

} // namespace
} // namespace parlor::store

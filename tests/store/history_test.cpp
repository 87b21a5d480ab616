#include "games/mines/play/kind.h"
#include "store/history.h"
#include "store/store_test.h"

namespace parlor::store {
namespace {

using LongHistory = StoreTest;

TEST_F(LongHistory, ItsResultsComeOnceEachAndInOrderThoughReadInParts) {
    std::vector<std::pair<std::string, std::int64_t>> wanted;
    Changes games;
    for (int game = 0; game < 200; ++game) {
        // Some share a time, and the first have none.
        const Record record{.game = "mines",
                            .summary = {Outcome::Won, game % 50 < 45 ? "expert" : "beginner", game,
                                        Figures().add("bbbv", 2 * game)},
                            .playedAt = game / 3 * 16};
        games.emplace_back(packed({{freshUuid()}, record}));
        wanted.emplace_back(record.summary.variant, game);
    }
    Store(folder.path()).change(games);
    // The highest number says how many parts are worth while.
    execute("UPDATE games SET number = 100000 WHERE score = 199");

    Store store(folder.path());
    std::vector<std::pair<std::string, std::int64_t>> found;
    for (const auto& [variant, results] : History(store).results(mines::kind())) {
        for (const Result& result : results) {
            found.emplace_back(variant, result.score);
            EXPECT_EQ(result.measure(0), 2 * result.score);
            EXPECT_EQ(result.measure(3), std::nullopt);
        }
    }
    EXPECT_EQ(found, wanted);
}

} // namespace
} // namespace parlor::store

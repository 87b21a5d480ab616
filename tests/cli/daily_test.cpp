#include "games/mines/coach/daily.h"
#include "games/mines/coach/solver.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace parlor {
namespace {

using namespace test;

TEST(DailyCli, GoesByTheLocalDate) {
    const auto dateIn = [](const std::string& zone) {
        const TempFolder data;
        return lastObject(run({"env", "TZ=" + zone, "PARLOR_DATA_DIR=" + data.path().string(),
                               program("parlor-cli"), "daily", "--json"}))["date"];
    };
    // These are 26 hours apart.
    EXPECT_LT(dateIn("AAA12"), dateIn("BBB-14"));
}

TEST(DailyCli, RefusesWhatIsNoDate) {
    const Finished finished = cli({"daily", "--date", "2026-02-30"});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr("--date takes a date"));
}

TEST(DailyMines, IsTheFirstSeedThatNeedsNoGuessAndNoEstimateDecidesThat) {
    using namespace mines;
    Solver solver;
    int passedOver = 0;
    for (Day day = *parseDay("2026-01-01"); day < *parseDay("2027-01-01"); day += std::chrono::days(1)) {
        const Deal chosen = dealOfDay(day);
        Random seeds = seedsOf(day, gameKey);
        for (Deal deal = chosen;; ++passedOver) {
            deal.seed = seeds.nextSeed();
            Game game(deal);
            game.play({Action::Open, *deal.first});
            while (game.outcome() == Outcome::Playing) {
                const Analysis& analysis = solver.analyze(positionOf(game));
                ASSERT_TRUE(analysis.exact);
                if (analysis.safe.empty())
                    break;
                game.play({Action::Open, analysis.safe.back()});
            }
            ASSERT_EQ(game.outcome(), deal == chosen ? Outcome::Won : Outcome::Playing) << dayText(day);
            if (deal == chosen)
                break;
        }
    }
    EXPECT_GT(passedOver, 50);
}

} // namespace
} // namespace parlor

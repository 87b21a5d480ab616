#include "core/trend.h"
#include "games/code/play/kind.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// The first millisecond of a day, wherever the test runs.
std::int64_t startOf(Day day) {
    auto moment = std::chrono::duration_cast<Milliseconds>(day.time_since_epoch() - 15h);
    while (localDayOf(moment.count()) < day)
        moment += 15min;
    return moment.count();
}

Result win(std::int64_t guesses, std::int64_t at) {
    return {.outcome = Outcome::Won, .score = guesses, .playedAt = at};
}

TEST(Trend, MidnightPartsTheDaysAndAssistedGamesAreLeftOut) {
    const Day day = *parseDay("2026-03-29");
    std::vector<Result> results{win(6, 0),
                                win(5, startOf(day) - 1),
                                win(4, startOf(day)),
                                win(3, startOf(day) + 1),
                                win(1, startOf(day) + 2),
                                win(9, startOf(day) + 3)};
    results[4].assisted = true;
    results[5].outcome = Outcome::Lost;
    const std::vector<Series> series = seriesOf(code::kind());
    const std::vector<Period> guesses = trendOf(results, series[0], 100);
    ASSERT_EQ(guesses.size(), 2U);
    EXPECT_EQ(std::tuple(guesses[0].to, guesses[0].mean), std::tuple(day - std::chrono::days(1), 5.0));
    EXPECT_EQ(std::tuple(guesses[1].from, guesses[1].mean, guesses[1].games), std::tuple(day, 3.5, 2));
    EXPECT_EQ(series[1].text(trendOf(results, series[1], 100).back().mean), "67%");
    EXPECT_EQ(resultsSince(results, day).size(), 4U);
    EXPECT_EQ(topResults(results, code::kind(), 2).back().score, 4);
}

TEST(Trend, ALongHistoryIsCutIntoRunsOfDaysThatLoseNoGame) {
    std::vector<Result> results;
    for (Day day = *parseDay("2025-01-01"); results.size() < 365; day += std::chrono::days(1))
        results.push_back(win(4, startOf(day)));
    const std::vector<Period> periods = trendOf(results, seriesOf(code::kind())[0], 100);
    EXPECT_EQ(periods.size(), 92U);
    EXPECT_EQ(std::pair(periods.front().games, periods.back().games), std::pair(1, 4));
    EXPECT_EQ(dayText(periods.back().to), "2025-12-31");
}

TEST(Trend, OnlyAClearChangeIsCalledOne) {
    const auto textFor = [](std::initializer_list<int> scores) {
        std::vector<Result> results;
        for (const int score : scores)
            results.push_back(win(score, 1));
        return trendText(results, seriesOf(code::kind())[0]);
    };
    EXPECT_EQ(textFor({7, 6, 7, 6, 7, 4, 5, 4, 5, 4}),
              "Guesses: 4.4 in your last 5 games, and 6.6 in the 5 before. You are getting better.");
    EXPECT_THAT(textFor({7, 3, 7, 3, 7, 3, 7, 3, 7, 3}), HasSubstr("luck"));
    EXPECT_EQ(textFor({7, 4}), "");
}

} // namespace
} // namespace parlor

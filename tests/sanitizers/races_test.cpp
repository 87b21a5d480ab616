#ifdef __clang__
#if __has_feature(thread_sanitizer)

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace parlor {
namespace {

void raceAndExit() {
    volatile int shared = 0;
    std::future<void> other = std::async(std::launch::async, [&] { shared = 1; });
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    shared = 2;
    other.get();
    std::exit(0);
}

TEST(Threads, TheSanitizersOptionsHideNoRaceOfOurs) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(raceAndExit(), "data race");
}

} // namespace
} // namespace parlor

#endif
#endif

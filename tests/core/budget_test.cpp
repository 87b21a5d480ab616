#include "core/budget.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

TEST(ShareTasks, EachIsDoneOnceEvenIfAnotherFails) {
    std::vector<int> times(50);
    const auto work = [&](int task) {
        ++times[task];
        if (task == 7)
            throw std::runtime_error("seven");
    };
    EXPECT_THROW(shareTasks(50, work), std::runtime_error);
    EXPECT_THAT(times, testing::Each(1));
}

} // namespace
} // namespace parlor

#include "core/budget.h"

#include "core/system/process.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace parlor {

Instant deadlineIn(double seconds) {
    constexpr double tenYears = 3.2e8;
    return monotonicNow() +
           std::chrono::duration_cast<Instant>(std::chrono::duration<double>(std::min(seconds, tenYears)));
}

int coreCount() {
    return usableCores();
}

void inParallel(int threads, const std::function<void(int thread)>& work) {
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, work, thread));
    work(0);
    for (std::future<void>& other : others)
        other.get();
}

void shareTasks(int count, const std::function<void(int task)>& work) {
    struct Pile {
        std::vector<std::packaged_task<void()>> tasks;
        std::atomic<std::size_t> taken = 0;
    };
    const auto pile = std::make_shared<Pile>();
    std::vector<std::future<void>> outcomes;
    outcomes.reserve(count);
    for (int task = 0; task < count; ++task)
        outcomes.push_back(pile->tasks.emplace_back([&work, task] { work(task); }).get_future());
    // A helper that comes late finds nothing to take, and so never touches `work`.
    const auto workOff = [pile] {
        for (std::size_t task = pile->taken++; task < pile->tasks.size(); task = pile->taken++)
            pile->tasks[task]();
    };
    for (int helper = 1; helper < std::min(count, coreCount()); ++helper)
        std::thread(workOff).detach();
    workOff();
    for (const std::future<void>& outcome : outcomes)
        outcome.wait();
    for (std::future<void>& outcome : outcomes)
        outcome.get();
}

} // namespace parlor

#include "core/budget.h"

#include "core/system/process.h"

#include <algorithm>
#include <future>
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

} // namespace parlor

#include "core/system/process.h"

#include "core/system/web/host.h"

#include <algorithm>
#include <thread>

namespace parlor {

int usableCores() {
    // Each thread is a worker, which takes time to start and memory that a phone may lack.
    constexpr int mostCores = 4;
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostCores);
}

void giveWayToOtherThreads() {}

void returnFreedMemory() {}

void startAgain(const std::vector<std::string>& words) {
    host().call<void>("startAgain", words.empty() ? std::string() : words.front());
}

} // namespace parlor

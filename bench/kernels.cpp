// Times each vector kernel against plain code, and fails if their results differ.

#include "support/kernel_trials.h"

#include <chrono>
#include <cstdio>

namespace {

/// The fastest of the runs in a twentieth of a second. A browser's clock is too coarse for a single one.
double microsecondsFor(const std::function<std::uint64_t()>& work) {
    using namespace std::chrono;
    double least = 1e9;
    for (int round = 0; round < 10; ++round) {
        const auto start = steady_clock::now();
        int runs = 0;
        for (; steady_clock::now() - start < 5ms; ++runs)
            work();
        least = std::min(least, duration<double, std::micro>(steady_clock::now() - start).count() / runs);
    }
    return least;
}

} // namespace

int main() {
    using namespace parlor::test;
    int wrong = 0;
    for (const KernelTrial& trial : kernelTrials()) {
        const double plain = microsecondsFor(trial.plain);
        std::printf("%s: plain %.1f us", trial.name.c_str(), plain);
        forEachInstructionSet([&](const std::string& set) {
            const bool agrees = trial.vectors() == trial.plain();
            wrong += agrees ? 0 : 1;
            std::printf("; %s %.1fx%s", set.c_str(), plain / microsecondsFor(trial.vectors),
                        agrees ? "" : ", WRONG");
        });
        std::printf("\n");
    }
    std::printf("Kernels that differ from plain code: %d\n", wrong);
    return wrong == 0 ? 0 : 1;
}

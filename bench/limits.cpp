// How long parlor-cli takes to refuse each input that is past a limit.
#include "limits/oversize.h"

#include <fmt/core.h>

#include <chrono>

int main() {
    using namespace parlor::test;
    int failures = 0;
    for (const Oversize& input : oversizeInputs()) {
        const TempFolder folder;
        const std::unique_ptr<Process> process = input.startIn(folder);
        const auto started = std::chrono::steady_clock::now();
        const Finished finished = process->wait();
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - started;
        const bool refused = finished.code == 2 && finished.err.find(input.cause) != std::string::npos;
        fmt::print("{:<22}{:>5.0f} ms  {}\n", input.name, time.count(), refused ? "refused" : "NOT REFUSED");
        failures += refused ? 0 : 1;
    }
    return failures == 0 ? 0 : 1;
}

#include "core/error.h"
#include "fuzz/targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <fstream>

// libFuzzer's entry points. It leaves flags with two dashes alone: parlor-fuzz --TARGET CORPUS [FLAGS]
namespace {

parlor::fuzz::Target& chosen() {
    static parlor::fuzz::Target target;
    return target;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter): libFuzzer's signature.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    const std::vector<std::string> arguments(*words, *words + *count);
    for (const parlor::fuzz::Target& target : parlor::fuzz::allTargets()) {
        if (arguments.size() < 3)
            fmt::print("{}\n", target.name);
        else if (arguments[1] == "--" + target.name)
            chosen() = target;
    }
    if (!chosen().take)
        std::exit(arguments.size() < 3 ? 0 : 2);
    int number = 0;
    for (const std::string& seed : chosen().seeds())
        std::ofstream(fmt::format("{}/seed-{}", arguments[2], ++number), std::ios::binary) << seed;
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen().take(std::string(data, data + size));
    } catch (const parlor::InputError&) {
        return 0;
    }
    return 0;
}

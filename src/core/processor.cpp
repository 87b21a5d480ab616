#include "core/processor.h"

#include <array>

namespace parlor {

std::vector<Instructions> availableInstructions() {
    std::vector sets{Instructions::Scalar};
#ifdef __x86_64__
    if (__builtin_cpu_supports("ssse3"))
        sets.push_back(Instructions::Ssse3);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        sets.push_back(Instructions::Avx2);
    if (sets.back() == Instructions::Avx2 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl"))
        sets.push_back(Instructions::Avx512);
#endif
    return sets;
}

Instructions bestInstructions() {
    static const Instructions best = availableInstructions().back();
    return best;
}

std::string_view nameOf(Instructions instructions) {
    constexpr std::array<std::string_view, 4> names{"scalar", "SSSE3", "AVX2", "AVX-512"};
    return names.at(static_cast<std::size_t>(instructions));
}

} // namespace parlor

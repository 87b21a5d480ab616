#pragma once

#include <string_view>
#include <vector>

namespace parlor {

/// SIMD instruction sets. Each includes the ones before it, and Avx2 includes BMI2.
enum class Instructions { Scalar, Ssse3, Avx2, Avx512 };

/// The instruction sets that this processor supports, the best last.
std::vector<Instructions> availableInstructions();
Instructions bestInstructions();
std::string_view nameOf(Instructions instructions);

} // namespace parlor

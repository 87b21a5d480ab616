#pragma once

#include <string_view>
#include <vector>

namespace parlor {

/// Each includes the ones before it. Avx2 stands for BMI2 too.
enum class Instructions { Scalar, Ssse3, Avx2, Avx512 };

/// Those that this processor has, the best last.
std::vector<Instructions> availableInstructions();
Instructions bestInstructions();
std::string_view nameOf(Instructions instructions);

} // namespace parlor

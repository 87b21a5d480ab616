#pragma once

#include <cstdint>

namespace parlor::code {

/// Guesses summed over all secrets, plus `missed` for each that is not found in time. So the most secrets
/// come first, and then the fewest guesses.
using Cost = std::int64_t;
constexpr Cost missed = 1 << 24;
constexpr Cost noCutoff = missed << 24;
/// As a number of guesses left. It is never counted down.
constexpr int unlimited = 100;

constexpr int oneFewer(int guessesLeft) {
    return guessesLeft == unlimited ? unlimited : guessesLeft - 1;
}

} // namespace parlor::code

#pragma once

#include <cstdint>

namespace parlor::code {

/// Guesses summed over all secrets, plus `missed` for each secret not found in time. Minimising it first
/// finds the most secrets, and then uses the fewest guesses.
using Cost = std::int64_t;
constexpr Cost missed = 1 << 24;
constexpr Cost noCutoff = missed << 24;
/// The value of `guessesLeft` that means no limit. It is never counted down.
constexpr int unlimited = 100;

constexpr int oneFewer(int guessesLeft) {
    return guessesLeft == unlimited ? unlimited : guessesLeft - 1;
}

} // namespace parlor::code

#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace parlor {

using Seed = std::uint64_t;

/// xoshiro256**, seeded by SplitMix64. Game IDs hold seeds for it, so its output must never change.
class Random {
public:
    explicit Random(Seed seed);

    std::uint64_t next();
    /// Uniform in [0, bound): the remainder of the first draw that is at least 2^64 mod bound.
    int below(int bound);
    /// A seed short enough for a short game ID.
    Seed nextSeed();

private:
    std::array<std::uint64_t, 4> state_{};
};

/// An unpredictable seed, from the system.
Seed freshSeed();

std::string freshUuid();
/// A UUID that is always the same for the same text.
std::string derivedUuid(std::string_view text);

} // namespace parlor

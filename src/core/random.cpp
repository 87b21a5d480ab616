#include "core/random.h"

#include <fmt/core.h>

#include <bit>
#include <random>

namespace parlor {
namespace {

constexpr int seedBits = 45; // Nine characters of an ID.

std::string uuidOf(std::uint64_t high, std::uint64_t low) {
    return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:012x}", high >> 32U, (high >> 16U) & 0xFFFFU,
                       high & 0xFFFU, 0x8000U | (low >> 50U), low & 0xFFFF'FFFF'FFFFU);
}

} // namespace

Random::Random(Seed seed) {
    for (std::uint64_t& word : state_) {
        seed += 0x9E3779B97F4A7C15U;
        word = (seed ^ (seed >> 30U)) * 0xBF58476D1CE4E5B9U;
        word = (word ^ (word >> 27U)) * 0x94D049BB133111EBU;
        word ^= word >> 31U;
    }
}

std::uint64_t Random::next() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17U;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
}

int Random::below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    const std::uint64_t uneven = (0 - range) % range;
    std::uint64_t draw = next();
    while (draw < uneven)
        draw = next();
    return static_cast<int>(draw % range);
}

Seed Random::nextSeed() {
    return next() >> (64 - seedBits);
}

Seed freshSeed() {
    std::random_device device;
    return Random((Seed{device()} << 32U) | device()).nextSeed();
}

std::string freshUuid() {
    std::random_device device;
    const auto draw = [&] { return (std::uint64_t{device()} << 32U) | device(); };
    const std::uint64_t high = draw();
    return uuidOf(high, draw());
}

std::string derivedUuid(std::string_view text) {
    Seed seed = 0;
    for (const unsigned char byte : text)
        seed = Random(seed + byte).next();
    Random random(seed);
    const std::uint64_t high = random.next();
    return uuidOf(high, random.next());
}

} // namespace parlor

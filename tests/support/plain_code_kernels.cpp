#include "support/plain_kernels.h"

#include <algorithm>
#include <array>

namespace parlor::test {
namespace {

using namespace code;

template <int Length>
struct PlainKernels {
    static constexpr int slots = slotCount(Length);

    static Kernels all() { return {score, countParts, weigh, tally}; }

    static int slotOf(const Block& block, int lane, const Probe& probe) {
        int exact = 0;
        int common = 0;
        for (int place = 0; place < Length; ++place) {
            const std::uint32_t symbol = probe.symbol[place] & 0xFF;
            exact += block.symbolAt[place][lane] == symbol ? 1 : 0;
            common += block.countOf[symbol][lane] > (probe.earlier[place] & 0xFF) ? 1 : 0;
        }
        return common * (common + 1) / 2 + exact;
    }

    static int slotWithMark(int mark) { return mark % 16 + mark / 0x80 * 16; }

    static std::array<int, slots> sizesOf(const Match& match, int guess) {
        std::array<int, slots> sizes{};
        for (int secret = 0; secret < match.secretCount; ++secret)
            ++sizes[match.rows != nullptr
                        ? slotWithMark(match.rows[secret][guess])
                        : slotOf(match.guesses[guess / lanes], guess % lanes, match.secrets[secret])];
        return sizes;
    }

    static void score(const Block* blocks, int blockCount, const Probe& probe, std::uint8_t* out) {
        for (int at = 0; at < blockCount * lanes; ++at)
            out[at] = slotOf(blocks[at / lanes], at % lanes, probe);
    }

    static Extremes countParts(const Match& match, std::uint8_t* worth) {
        return weigh(match, match.secretCount, worth, nullptr);
    }

    static Extremes weigh(const Match& match, int room, std::uint8_t* worth, std::uint8_t* excesses) {
        Extremes extremes{0, 255};
        for (int guess = 0; guess < match.blockCount * lanes; ++guess) {
            const std::array<int, slots> sizes = sizesOf(match, guess);
            const int wins = std::min(sizes.back(), 1);
            int parts = 0;
            int excess = 0;
            for (const int size : sizes) {
                parts += std::min(size, 1);
                excess += std::max(size - room, 0);
            }
            worth[guess] = 2 * parts + wins;
            if (excesses != nullptr)
                excesses[guess] = excess;
            extremes = {std::max(extremes.mostParts, parts),
                        std::min(extremes.leastPenalty, excess + slots + 1 - parts - wins)};
        }
        return extremes;
    }

    static void tally(const Match& match, std::uint32_t (*out)[lanes]) {
        for (int lane = 0; lane < lanes; ++lane) {
            const std::array<int, slots> sizes = sizesOf(match, lane);
            for (int slot = 0; slot < slots; ++slot)
                out[slot][lane] = sizes[slot];
        }
    }
};

} // namespace

Kernels plainCodeKernels(int length) {
    return std::array{PlainKernels<3>::all(), PlainKernels<4>::all(), PlainKernels<5>::all(),
                      PlainKernels<mostPlaces>::all()}
        .at(length - 3);
}

} // namespace parlor::test

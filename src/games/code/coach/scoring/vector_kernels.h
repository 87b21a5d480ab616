#pragma once

#include "games/code/coach/scoring/kernels.h"

namespace parlor::code {

/// `Set` gives an instruction set's `Bytes`, and the steps that the compiler's operators lack. Each lane
/// holds a guess, so the parts of many guesses are counted at once and nothing is scattered.
template <class Set, int Length>
class VectorKernels {
public:
    static Kernels all() { return {score, countParts, weigh, tally}; }

private:
    using Bytes = typename Set::Bytes;
    static constexpr int width = sizeof(Bytes);
    static constexpr int slots = slotCount(Length);

    static Bytes load(const std::uint8_t* from) {
        Bytes bytes;
        __builtin_memcpy(&bytes, from, width);
        return bytes;
    }
    static void store(std::uint8_t* to, Bytes bytes) { __builtin_memcpy(to, &bytes, width); }
    static Bytes each(int value) { return Bytes{} + static_cast<std::uint8_t>(value); }
    static Bytes least(Bytes one, Bytes other) { return one < other ? one : other; }
    static Bytes most(Bytes one, Bytes other) { return one > other ? one : other; }

    static Bytes slotsOf(const Block& block, int lane, const Probe& probe) {
        Bytes exact{};
        Bytes common{};
#pragma GCC unroll 6
        for (int place = 0; place < Length; ++place) {
            exact =
                Set::countEqual(exact, load(block.symbolAt[place] + lane), Set::spread(probe.symbol[place]));
            common = Set::countGreater(common, load(block.countOf[probe.symbol[place] & 0xFF] + lane),
                                       Set::spread(probe.earlier[place]));
        }
        constexpr std::uint64_t triangular = 0x00'15'0F'0A'06'03'01'00;
        return Set::lookUp(triangular, 0, common) + exact;
    }

    class ExtremesTracker {
    public:
        Bytes note(Bytes parts, Bytes wins, Bytes excess) {
            parts_ = most(parts_, parts);
            penalty_ = least(penalty_, Set::addUpTo255(excess, each(slots + 1) - parts - wins));
            return parts + parts + wins;
        }
        Extremes found() const {
            std::uint8_t parts = 0;
            std::uint8_t penalty = 255;
            for (int lane = 0; lane < width; ++lane) {
                parts = parts_[lane] > parts ? parts_[lane] : parts;
                penalty = penalty_[lane] < penalty ? penalty_[lane] : penalty;
            }
            return {parts, penalty};
        }

    private:
        Bytes parts_{};
        Bytes penalty_ = each(255);
    };

    static void score(const Block* blocks, int blockCount, const Probe& probe, std::uint8_t* out) {
        for (int at = 0; at < blockCount * lanes; at += width)
            store(out + at, slotsOf(blocks[at / lanes], at % lanes, probe));
    }

    static Extremes countParts(const Match& match, std::uint8_t* worth) {
        constexpr int groups = (slots + 7) / 8;
        constexpr std::uint64_t bits = 0x80'40'20'10'08'04'02'01;
        const auto bitsIn = [](Bytes nibbles) {
            return Set::lookUp(0x03'02'02'01'02'01'01'00, 0x04'03'03'02'03'02'02'01, nibbles & 15);
        };
        ExtremesTracker tracker;
        for (int at = 0; at < match.blockCount * lanes; at += width) {
            Bytes seen[groups]{};
            for (int secret = 0; secret < match.secretCount; ++secret) {
                const Bytes slot = slotsOf(match.guesses[at / lanes], at % lanes, match.secrets[secret]);
#pragma GCC unroll 4
                for (int group = 0; group < groups; ++group) {
                    // An index with its top bit set looks up 0, which masks the other groups' slots.
                    const Bytes index =
                        groups <= 2 ? slot : Set::addUpTo255(slot - each(group / 2 * 16), each(0x70));
                    seen[group] |= group % 2 == 0 ? Set::lookUp(bits, 0, index) : Set::lookUp(0, bits, index);
                }
            }
            Bytes parts{};
            for (const Bytes group : seen)
                parts += bitsIn(group) + bitsIn(group >> 4);
            store(worth + at, tracker.note(parts, seen[groups - 1] >> (slots - 1) % 8, Bytes{}));
        }
        return tracker.found();
    }

    /// Calls `take` with the size of each slot's part. There may be at most 255 secrets.
    template <class Take>
    static void count(const Block& block, int lane, const Probe* secrets, int secretCount, Take take) {
        Bytes sizes[slots]{};
        for (int secret = 0; secret < secretCount; ++secret) {
            const Bytes slot = slotsOf(block, lane, secrets[secret]);
#pragma GCC unroll 28
            for (int each = 0; each < slots; ++each)
                if (each != slots - 2) // One symbol alone cannot be out of place.
                    sizes[each] =
                        Set::countEqual(sizes[each], slot, Bytes{} + static_cast<std::uint8_t>(each));
        }
#pragma GCC unroll 28
        for (int each = 0; each < slots; ++each)
            take(each, sizes[each]);
    }

    static Extremes weigh(const Match& match, int room, std::uint8_t* worth, std::uint8_t* excesses) {
        ExtremesTracker tracker;
        for (int at = 0; at < match.blockCount * lanes; at += width) {
            Bytes parts{};
            Bytes wins{};
            Bytes excess{};
            count(match.guesses[at / lanes], at % lanes, match.secrets, match.secretCount,
                  [&](int, Bytes size) {
                      wins = least(size, each(1));
                      parts += wins;
                      excess += size - least(size, each(room));
                  });
            store(worth + at, tracker.note(parts, wins, excess));
            store(excesses + at, excess);
        }
        return tracker.found();
    }

    static void tally(const Match& match, std::uint32_t (*sizes)[lanes]) {
        __builtin_memset(sizes, 0, sizeof(sizes[0]) * slots);
        std::uint8_t counted[slots][lanes];
        for (int first = 0; first < match.secretCount; first += mostToWeigh) {
            const int rest = match.secretCount - first;
            for (int lane = 0; lane < lanes; lane += width)
                count(*match.guesses, lane, match.secrets + first, rest < mostToWeigh ? rest : mostToWeigh,
                      [&](int slot, Bytes size) { store(counted[slot] + lane, size); });
            for (int slot = 0; slot < slots; ++slot)
                for (int lane = 0; lane < lanes; ++lane)
                    sizes[slot][lane] += counted[slot][lane];
        }
    }
};

template <class Set>
Kernels vectorKernels(int length) {
    switch (length) {
    case 3: return VectorKernels<Set, 3>::all();
    case 4: return VectorKernels<Set, 4>::all();
    case 5: return VectorKernels<Set, 5>::all();
    default: return VectorKernels<Set, mostPlaces>::all();
    }
}

} // namespace parlor::code

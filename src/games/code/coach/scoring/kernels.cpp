#include "games/code/coach/scoring/kernels.h"

#include <algorithm>
#include <cstring>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/code/coach/scoring/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::code::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<std::uint8_t, lanes>;
using Bytes = hn::Vec<ByteTag>;
constexpr ByteTag bytes;
constexpr int width = hn::MaxLanes(bytes);

Bytes each(int value) {
    return hn::Set(bytes, static_cast<std::uint8_t>(value));
}

Bytes spread(std::uint32_t four) {
    return hn::BitCast(bytes, hn::Set(hn::Repartition<std::uint32_t, ByteTag>(), four));
}

/// For numbers below 128. Not every processor can compare unsigned bytes.
hn::Mask<ByteTag> exceeds(Bytes one, Bytes other) {
    const hn::RebindToSigned<ByteTag> withSign;
    return hn::RebindMask(bytes, hn::Gt(hn::BitCast(withSign, one), hn::BitCast(withSign, other)));
}

Bytes oneMoreWhere(hn::Mask<ByteTag> mask, Bytes count) {
    // AVX-512 has masked arithmetic. Elsewhere a mask is a vector, with -1 for true.
    if constexpr (width == 64)
        return hn::IfThenElse(mask, hn::Add(count, each(1)), count);
    return hn::Sub(count, hn::VecFromMask(bytes, mask));
}

/// An index must be below 16, or else have its top bit set, which gives 0.
Bytes lookUp(const std::uint8_t (&table)[16], Bytes index) {
    return hn::TableLookupBytesOr0(hn::LoadDup128(bytes, table), index);
}

alignas(16) constexpr std::uint8_t triangular[16]{0, 1, 3, 6, 10, 15, 21};
alignas(16) constexpr std::uint8_t bitOfSlot[2][16]{{1, 2, 4, 8, 16, 32, 64, 128},
                                                    {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128}};

class ExtremesTracker {
public:
    explicit ExtremesTracker(int slots) : slots_(slots), parts_(each(0)), penalty_(each(255)) {}

    /// Returns the guesses' worth.
    Bytes note(Bytes parts, Bytes wins, Bytes excess) {
        const Bytes gain = hn::Add(parts, wins);
        parts_ = hn::Max(parts_, parts);
        penalty_ = hn::Min(penalty_, hn::SaturatedAdd(excess, hn::Sub(each(slots_ + 1), gain)));
        return hn::Add(parts, gain);
    }

    Extremes found() const {
        std::uint8_t parts[width];
        std::uint8_t penalties[width];
        hn::StoreU(parts_, bytes, parts);
        hn::StoreU(penalty_, bytes, penalties);
        std::uint8_t most = 0;
        std::uint8_t least = 255;
        for (int lane = 0; lane < width; ++lane) {
            most = std::max(most, parts[lane]);
            least = std::min(least, penalties[lane]);
        }
        return {most, least};
    }

private:
    int slots_;
    Bytes parts_;
    Bytes penalty_;
};

/// Each lane holds a guess, so the parts of many guesses are counted at once and nothing is scattered.
template <int Length>
class VectorKernels {
public:
    static Kernels all() { return {score, countParts, weigh, tally}; }

private:
    static constexpr int slots = slotCount(Length);

    static HWY_INLINE Bytes slotsOf(const Block& block, int lane, const Probe& probe) {
        Bytes exact = each(0);
        Bytes common = each(0);
#pragma GCC unroll 6
        for (int place = 0; place < Length; ++place) {
            const Bytes symbols = hn::Load(bytes, block.symbolAt[place] + lane);
            const Bytes counts = hn::Load(bytes, block.countOf[probe.symbol[place] & 0xFF] + lane);
            exact = oneMoreWhere(hn::Eq(symbols, spread(probe.symbol[place])), exact);
            common = oneMoreWhere(exceeds(counts, spread(probe.earlier[place])), common);
        }
        return hn::Add(hn::TableLookupBytes(hn::LoadDup128(bytes, triangular), common), exact);
    }

    /// From rows, it gives marks.
    template <bool fromRows>
    static HWY_INLINE Bytes slotsAt(const Match& match, unsigned guess, int secret) {
        if constexpr (fromRows)
            return hn::LoadU(bytes, match.rows[secret] + guess);
        return slotsOf(match.guesses[guess / lanes], guess % lanes, match.secrets[secret]);
    }

    static void score(const Block* blocks, int blockCount, const Probe& probe, std::uint8_t* out) {
        for (int at = 0; at < blockCount * lanes; at += width)
            hn::StoreU(slotsOf(blocks[at / lanes], at % lanes, probe), bytes, out + at);
    }

    static Extremes countParts(const Match& match, std::uint8_t* worth) {
        return match.rows != nullptr ? markParts<true>(match, worth) : markParts<false>(match, worth);
    }

    template <bool fromRows>
    static Extremes markParts(const Match& match, std::uint8_t* worth) {
        constexpr int groups = (slots + 7) / 8;
        ExtremesTracker tracker(slots);
        for (int at = 0; at < match.blockCount * lanes; at += width) {
            // A bit for each slot.
            Bytes seen[groups];
            for (Bytes& group : seen)
                group = each(0);
            for (int secret = 0; secret < match.secretCount; ++secret) {
                const Bytes slot = slotsAt<fromRows>(match, at, secret);
                const Bytes low = fromRows || groups <= 2
                                      ? slot
                                      : hn::Or(slot, hn::VecFromMask(bytes, exceeds(slot, each(15))));
                const Bytes high = fromRows ? hn::Xor(slot, each(0x80)) : hn::Sub(slot, each(16));
#pragma GCC unroll 4
                for (int group = 0; group < groups; ++group)
                    seen[group] = hn::Or(seen[group], lookUp(bitOfSlot[group % 2], group < 2 ? low : high));
            }
            Bytes parts = each(0);
            for (const Bytes group : seen)
                parts = hn::Add(parts, hn::PopulationCount(group));
            const Bytes wins = hn::ShiftRight<(slots - 1) % 8>(seen[groups - 1]);
            hn::StoreU(tracker.note(parts, wins, each(0)), bytes, worth + at);
        }
        return tracker.found();
    }

    /// The size of each slot's part. There may be at most `mostToWeigh` secrets.
    template <bool fromRows>
    static HWY_NOINLINE void count(const Match& match, int guess, Bytes (&result)[slots]) {
        Bytes sizes[slots]; // Unlike `result`, these can stay in registers.
#pragma GCC unroll 28
        for (Bytes& size : sizes)
            size = each(0);
        for (int secret = 0; secret < match.secretCount; ++secret) {
            const Bytes given = slotsAt<fromRows>(match, guess, secret);
#pragma GCC unroll 28
            for (int slot = 0; slot < slots; ++slot)
                if (slot != slots - 2) // One symbol alone cannot be out of place.
                    sizes[slot] =
                        oneMoreWhere(hn::Eq(given, each(fromRows ? markOf(slot) : slot)), sizes[slot]);
        }
#pragma GCC unroll 28
        for (int slot = 0; slot < slots; ++slot)
            result[slot] = sizes[slot];
    }

    static Extremes weigh(const Match& match, int room, std::uint8_t* worth, std::uint8_t* excesses) {
        ExtremesTracker tracker(slots);
        for (int at = 0; at < match.blockCount * lanes; at += width) {
            Bytes sizes[slots];
            (match.rows != nullptr ? count<true> : count<false>)(match, at, sizes);
            Bytes parts = each(0);
            Bytes excess = each(0);
            for (const Bytes size : sizes) {
                parts = hn::Add(parts, hn::Min(size, each(1)));
                excess = hn::Add(excess, hn::SaturatedSub(size, each(room)));
            }
            hn::StoreU(tracker.note(parts, hn::Min(sizes[slots - 1], each(1)), excess), bytes, worth + at);
            hn::StoreU(excess, bytes, excesses + at);
        }
        return tracker.found();
    }

    static void tally(const Match& match, std::uint32_t (*totals)[lanes]) {
        std::memset(totals, 0, sizeof(totals[0]) * slots);
        std::uint8_t counted[slots][lanes];
        for (int first = 0; first < match.secretCount; first += mostToWeigh) {
            for (int lane = 0; lane < lanes; lane += width) {
                Bytes sizes[slots];
                count<false>({match.guesses, 1, match.secrets + first,
                              std::min(match.secretCount - first, mostToWeigh)},
                             lane, sizes);
                for (int slot = 0; slot < slots; ++slot)
                    hn::StoreU(sizes[slot], bytes, counted[slot] + lane);
            }
            for (int slot = 0; slot < slots; ++slot)
                for (int lane = 0; lane < lanes; ++lane)
                    totals[slot][lane] += counted[slot][lane];
        }
    }
};

Kernels vectorKernels(int length) {
    switch (length) {
    case 3: return VectorKernels<3>::all();
    case 4: return VectorKernels<4>::all();
    case 5: return VectorKernels<5>::all();
    default: return VectorKernels<mostPlaces>::all();
    }
}

} // namespace
} // namespace parlor::code::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::code {

HWY_EXPORT(vectorKernels);

Kernels bestKernels(int length) {
    return HWY_DYNAMIC_DISPATCH(vectorKernels)(length);
}

} // namespace parlor::code
#endif

#if defined(PARLOR_BUBBLES_PLANE) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_BUBBLES_PLANE
#undef PARLOR_BUBBLES_PLANE
#else
#define PARLOR_BUBBLES_PLANE
#endif

#include "games/bubbles/coach/bitboard/position.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::bubbles::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A bit for each cell, with a column in each lane. With AVX2, a small position's plane is one register.
template <class Column>
class VectorPlane {
public:
    /// An implicit constructor would not be compiled for the instruction set.
    VectorPlane() : parts_{} {}

    static VectorPlane load(const Column* source) {
        return made([&](int at) { return hn::LoadU(columns, source + at * lanes); });
    }
    static VectorPlane repeat(int column) {
        return made([&](int) { return each(column); });
    }
    static VectorPlane leftOf(int end) {
        using Signed = hwy::MakeSigned<Column>;
        const hn::Rebind<Signed, Tag> withSign;
        return made([&](int at) {
            const auto isLeft = hn::Lt(hn::Iota(withSign, static_cast<Signed>(at * lanes)),
                                       hn::Set(withSign, static_cast<Signed>(end)));
            return hn::BitCast(columns, hn::VecFromMask(withSign, isLeft));
        });
    }
    void store(Column* target) const {
        for (int at = 0; at < size; ++at)
            hn::StoreU(parts_[at], columns, target + at * lanes);
    }

    VectorPlane operator&(const VectorPlane& other) const {
        return made([&](int at) { return hn::And(parts_[at], other.parts_[at]); });
    }
    VectorPlane operator|(const VectorPlane& other) const {
        return made([&](int at) { return hn::Or(parts_[at], other.parts_[at]); });
    }
    VectorPlane operator^(const VectorPlane& other) const {
        return made([&](int at) { return hn::Xor(parts_[at], other.parts_[at]); });
    }
    VectorPlane operator-(const VectorPlane& other) const {
        return made([&](int at) { return hn::AndNot(other.parts_[at], parts_[at]); });
    }
    VectorPlane up(int rows = 1) const {
        return made([&](int at) { return hn::ShiftLeftSame(parts_[at], rows); });
    }
    VectorPlane down(int rows = 1) const {
        return made([&](int at) { return hn::ShiftRightSame(parts_[at], rows); });
    }
    VectorPlane left() const {
        return made([&](int at) {
            return hn::CombineShiftRightBytes<sizeof(Column)>(columns, blocksAfter(at), parts_[at]);
        });
    }
    VectorPlane right() const {
        return made([&](int at) {
            return hn::CombineShiftRightBytes<16 - sizeof(Column)>(columns, parts_[at], blocksBefore(at));
        });
    }
    VectorPlane belowLowest() const {
        return made([&](int at) { return hn::AndNot(parts_[at], hn::Add(parts_[at], each(-1))); });
    }
    VectorPlane emptyColumns() const {
        return made([&](int at) { return hn::VecFromMask(columns, hn::Eq(parts_[at], each(0))); });
    }

    bool any() const {
        Part all = parts_[0];
        for (int at = 1; at < size; ++at)
            all = hn::Or(all, parts_[at]);
        return !hn::AllTrue(bytes, zeroBytesOf(all));
    }
    int firstColumn() const {
        for (int at = 0; at < size; ++at)
            if (const auto byte = hn::FindFirstTrue(bytes, hn::Not(zeroBytesOf(parts_[at]))); byte >= 0)
                return at * lanes + static_cast<int>(static_cast<unsigned>(byte) / sizeof(Column));
        return side;
    }
    int count() const {
        const hn::Repartition<std::uint64_t, Tag> wide;
        std::uint64_t words[side * side / 64];
        for (int at = 0; at < size; ++at)
            hn::StoreU(hn::BitCast(wide, parts_[at]), wide, words + at * hn::MaxLanes(wide));
        // Forces the words into memory: loads are cheaper than the shuffles that the compiler would use.
        if constexpr (sizeof(Part) > 16)
            asm("" : "+m"(words));
        int bits = 0;
        for (const std::uint64_t word : words)
            bits += __builtin_popcountll(word);
        return bits;
    }

private:
    using Tag = hn::CappedTag<Column, 32 / sizeof(Column)>;
    using Part = hn::Vec<Tag>;
    static constexpr Tag columns{};
    static constexpr hn::Repartition<std::uint8_t, Tag> bytes{};
    static constexpr int side = 8 * sizeof(Column);
    static constexpr int lanes = hn::MaxLanes(columns);
    static constexpr int size = side / lanes;

    template <class PartAt>
    static VectorPlane made(PartAt partAt) {
        VectorPlane plane;
#pragma GCC unroll 8
        for (int at = 0; at < size; ++at)
            plane.parts_[at] = partAt(at);
        return plane;
    }

    static Part each(int column) {
        return hn::Set(columns, static_cast<Column>(column));
    }
    static auto zeroBytesOf(Part part) {
        return hn::Eq(hn::BitCast(bytes, part), hn::Zero(bytes));
    }
    Part partOrZero(int at) const {
        return at >= 0 && at < size ? parts_[at] : each(0);
    }

    // Bytes shift only within blocks of 16, so each block of a part needs its neighbour in the same place.
    Part blocksAfter(int at) const {
        return sizeof(Part) == 16 ? partOrZero(at + 1)
                                  : hn::ConcatLowerUpper(columns, partOrZero(at + 1), parts_[at]);
    }
    Part blocksBefore(int at) const {
        return sizeof(Part) == 16 ? partOrZero(at - 1)
                                  : hn::ConcatLowerUpper(columns, parts_[at], partOrZero(at - 1));
    }

    Part parts_[size];
};

} // namespace parlor::bubbles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

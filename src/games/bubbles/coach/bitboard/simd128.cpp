#ifdef __wasm_simd128__

#include "games/bubbles/coach/bitboard/plane_kernels.h"

#include <wasm_simd128.h>

#include <utility>

namespace parlor::bubbles {
namespace {

/// A bit for each cell, in WebAssembly's vectors of 16 bytes.
template <class Column>
struct Simd128Plane {
    static constexpr bool small = sizeof(Column) == 2;
    static constexpr int lanes = 16 / sizeof(Column);
    static constexpr int size = 8 * sizeof(Column) / lanes;
    using Part [[gnu::vector_size(16)]] = Column;
    Part parts[size];

    template <class PartAt>
    static Simd128Plane made(PartAt partAt) {
        return [&]<int... at>(std::integer_sequence<int, at...>) {
            return Simd128Plane{{Part(partAt(at))...}};
        }
        (std::make_integer_sequence<int, size>());
    }

    /// A part's worth of lanes from the two, starting at `first`.
    template <int first>
    static Part across(Part low, Part high) {
        return [&]<int... lane>(std::integer_sequence<int, lane...>) {
            return __builtin_shufflevector(low, high, (first + lane)...);
        }
        (std::make_integer_sequence<int, lanes>());
    }

    static Part each(int column) { return Part{} + static_cast<Column>(column); }
    Part partOrZero(int at) const { return at >= 0 && at < size ? parts[at] : Part{}; }

    static Simd128Plane load(const Column* source) {
        return made([&](int at) { return wasm_v128_load(source + at * lanes); });
    }
    static Simd128Plane repeat(int column) {
        return made([&](int) { return each(column); });
    }
    static Simd128Plane leftOf(int end) {
        return made([&](int at) {
            const auto limit = v128_t(each(end - at * lanes));
            return small ? wasm_i16x8_gt(limit, wasm_i16x8_make(0, 1, 2, 3, 4, 5, 6, 7))
                         : wasm_i32x4_gt(limit, wasm_i32x4_make(0, 1, 2, 3));
        });
    }
    void store(Column* target) const {
        for (int at = 0; at < size; ++at)
            wasm_v128_store(target + at * lanes, v128_t(parts[at]));
    }

    Simd128Plane operator&(const Simd128Plane& other) const {
        return made([&](int at) { return parts[at] & other.parts[at]; });
    }
    Simd128Plane operator|(const Simd128Plane& other) const {
        return made([&](int at) { return parts[at] | other.parts[at]; });
    }
    Simd128Plane operator^(const Simd128Plane& other) const {
        return made([&](int at) { return parts[at] ^ other.parts[at]; });
    }
    Simd128Plane operator-(const Simd128Plane& other) const {
        return made([&](int at) { return parts[at] & ~other.parts[at]; });
    }
    Simd128Plane up(int rows = 1) const {
        return made([&](int at) { return parts[at] << rows; });
    }
    Simd128Plane down(int rows = 1) const {
        return made([&](int at) { return parts[at] >> rows; });
    }
    Simd128Plane left() const {
        return made([&](int at) { return across<1>(parts[at], partOrZero(at + 1)); });
    }
    Simd128Plane right() const {
        return made([&](int at) { return across<lanes - 1>(partOrZero(at - 1), parts[at]); });
    }
    Simd128Plane belowLowest() const {
        return made([&](int at) { return (parts[at] - each(1)) & ~parts[at]; });
    }
    Simd128Plane emptyColumns() const {
        return made([&](int at) { return parts[at] == Part{}; });
    }

    bool any() const {
        Part all = parts[0];
        for (int at = 1; at < size; ++at)
            all |= parts[at];
        return wasm_v128_any_true(v128_t(all));
    }
    int firstColumn() const {
        std::uint64_t empty = 0;
        for (int at = 0; at < size; ++at) {
            const auto zeros = v128_t(parts[at] == Part{});
            empty |= std::uint64_t{small ? wasm_i16x8_bitmask(zeros) : wasm_i32x4_bitmask(zeros)}
                     << at * lanes;
        }
        return __builtin_ctzll(~empty);
    }
    int count() const {
        int bits = 0;
        for (const Part part : parts)
            bits += __builtin_popcountll(wasm_u64x2_extract_lane(v128_t(part), 0)) +
                    __builtin_popcountll(wasm_u64x2_extract_lane(v128_t(part), 1));
        return bits;
    }

    template <class Net>
    static void infer(const Net& network, const std::int16_t* inputs, int* answers) {
        constexpr int shift = Net::sumBits - Net::hiddenBits;
        constexpr int blocks = 4; // Of four hidden cells. More sums would not stay in registers.
        v128_t totals[unitCount]{};
        for (int first = 0; first < Net::hidden; first += 4 * blocks) {
            v128_t sums[blocks];
            for (int block = 0; block < blocks; ++block)
                sums[block] = wasm_v128_load(network.biases + first + 4 * block);
            for (int input = 0; input < Net::inputs; input += 2) {
                const v128_t both = wasm_v128_load32_splat(inputs + input);
                for (int block = 0; block < blocks; ++block)
                    sums[block] += wasm_i32x4_dot_i16x8(
                        both, wasm_v128_load(network.weights[input / 2][first + 4 * block]));
            }
            for (int block = 0; block < blocks; block += 2) {
                const v128_t hidden = wasm_i16x8_max(
                    wasm_i16x8_narrow_i32x4(sums[block] >> shift, sums[block + 1] >> shift), v128_t{});
                for (int unit = 0; unit < unitCount; ++unit)
                    totals[unit] += wasm_i32x4_dot_i16x8(
                        hidden, wasm_v128_load(network.outputs[unit] + first + 4 * block));
            }
        }
        for (int unit = 0; unit < unitCount; ++unit)
            answers[unit] = __builtin_reduce_add(totals[unit]);
    }
};

} // namespace

const KernelSet& simd128Kernels() {
    static constexpr KernelSet kernels = kernelsOn<Simd128Plane>();
    return kernels;
}

} // namespace parlor::bubbles

#endif

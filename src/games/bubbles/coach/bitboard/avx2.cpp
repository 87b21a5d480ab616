#ifdef __x86_64__

#include "games/bubbles/coach/bitboard/plane_kernels.h"

#include <immintrin.h>

namespace parlor::bubbles {
namespace {

__m256i loadAt(const void* source, int index = 0) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(source) + index);
}

/// A bit for each cell: one register for a small position, and four for a large one.
template <class Column>
struct VectorPlane {
    static constexpr bool small = sizeof(Column) == 2;
    static constexpr int size = small ? 1 : 4;
    static constexpr int lanes = 32 / sizeof(Column);
    __m256i parts[size];

    template <class PartAt>
    static VectorPlane made(PartAt partAt) {
        VectorPlane plane;
#pragma GCC unroll 4
        for (int at = 0; at < size; ++at)
            plane.parts[at] = partAt(at);
        return plane;
    }

    static __m256i each(int column) {
        return small ? _mm256_set1_epi16(static_cast<short>(column)) : _mm256_set1_epi32(column);
    }
    static __m256i zerosOf(__m256i part) {
        return small ? _mm256_cmpeq_epi16(part, each(0)) : _mm256_cmpeq_epi32(part, each(0));
    }

    static VectorPlane load(const Column* source) {
        return made([&](int at) { return loadAt(source, at); });
    }
    static VectorPlane repeat(int column) {
        return made([&](int) { return each(column); });
    }
    static VectorPlane leftOf(int end) {
        return made([&](int at) {
            return small ? _mm256_cmpgt_epi16(each(end), _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                                                                           11, 12, 13, 14, 15))
                         : _mm256_cmpgt_epi32(each(end - at * lanes),
                                              _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        });
    }
    void store(void* target) const {
        for (int at = 0; at < size; ++at)
            _mm256_storeu_si256(static_cast<__m256i*>(target) + at, parts[at]);
    }

    VectorPlane operator&(const VectorPlane& other) const {
        return made([&](int at) { return parts[at] & other.parts[at]; });
    }
    VectorPlane operator|(const VectorPlane& other) const {
        return made([&](int at) { return parts[at] | other.parts[at]; });
    }
    VectorPlane operator^(const VectorPlane& other) const {
        return made([&](int at) { return parts[at] ^ other.parts[at]; });
    }
    VectorPlane operator-(const VectorPlane& other) const {
        return made([&](int at) { return _mm256_andnot_si256(other.parts[at], parts[at]); });
    }
    VectorPlane up(int rows = 1) const {
        return made([&](int at) {
            return small ? _mm256_slli_epi16(parts[at], rows) : _mm256_slli_epi32(parts[at], rows);
        });
    }
    VectorPlane down(int rows = 1) const {
        return made([&](int at) {
            return small ? _mm256_srli_epi16(parts[at], rows) : _mm256_srli_epi32(parts[at], rows);
        });
    }
    VectorPlane left() const {
        return made([&](int at) {
            const __m256i next = at + 1 < size ? parts[(at + 1) % size] : each(0);
            return _mm256_alignr_epi8(_mm256_permute2x128_si256(parts[at], next, 0x21), parts[at],
                                      sizeof(Column));
        });
    }
    VectorPlane right() const {
        return made([&](int at) {
            const __m256i previous = at > 0 ? parts[at - 1] : each(0);
            return _mm256_alignr_epi8(parts[at], _mm256_permute2x128_si256(previous, parts[at], 0x21),
                                      16 - sizeof(Column));
        });
    }
    VectorPlane belowLowest() const {
        return made([&](int at) {
                   return small ? _mm256_add_epi16(parts[at], each(-1))
                                : _mm256_add_epi32(parts[at], each(-1));
               }) -
               *this;
    }
    VectorPlane emptyColumns() const {
        return made([&](int at) { return zerosOf(parts[at]); });
    }

    bool any() const {
        __m256i all = parts[0];
        for (int at = 1; at < size; ++at)
            all |= parts[at];
        return _mm256_testz_si256(all, all) == 0;
    }
    int firstColumn() const {
        for (int at = 0; at < size; ++at)
            if (const unsigned bytes = ~_mm256_movemask_epi8(zerosOf(parts[at])); bytes != 0)
                return at * lanes + static_cast<int>(_tzcnt_u32(bytes) / sizeof(Column));
        return size * lanes;
    }
    int count() const {
        std::uint64_t words[4 * size];
        store(words);
        // Forces the words into memory: loads are cheaper than the shuffles that the compiler would use.
        asm("" : "+m"(words));
        int bits = 0;
        for (const std::uint64_t word : words)
            bits += __builtin_popcountll(word);
        return bits;
    }

    template <class Net>
    static void infer(const Net& network, const std::int16_t* inputs, int* answers) {
        constexpr int blocks = Net::hidden / 8;
        constexpr int shift = Net::sumBits - Net::hiddenBits;
        __m256i sums[blocks];
        for (int block = 0; block < blocks; ++block)
            sums[block] = loadAt(network.biases, block);
        for (int input = 0; input < Net::inputs; input += 2) {
            const __m256i both = _mm256_broadcastd_epi32(_mm_loadu_si32(inputs + input));
            for (int block = 0; block < blocks; ++block)
                sums[block] = _mm256_add_epi32(
                    sums[block], _mm256_madd_epi16(both, loadAt(network.weights[input / 2], block)));
        }
        __m256i totals[unitCount]{};
        for (int block = 0; block < blocks; block += 2) {
            const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[block], shift),
                                                      _mm256_srai_epi32(sums[block + 1], shift));
            const __m256i hidden = _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xD8), each(0));
            for (int unit = 0; unit < unitCount; ++unit)
                totals[unit] = _mm256_add_epi32(
                    totals[unit], _mm256_madd_epi16(hidden, loadAt(network.outputs[unit], block / 2)));
        }
        const __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(totals[0], totals[1]),
                                                 _mm256_hadd_epi32(totals[2], totals[2]));
        const __m128i whole =
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
        answers[0] = _mm_extract_epi32(whole, 0);
        answers[1] = _mm_extract_epi32(whole, 1);
        answers[2] = _mm_extract_epi32(whole, 2);
    }
};

} // namespace

const KernelSet& avx2Kernels() {
    static constexpr KernelSet kernels = kernelsOn<VectorPlane>();
    return kernels;
}

} // namespace parlor::bubbles

#endif

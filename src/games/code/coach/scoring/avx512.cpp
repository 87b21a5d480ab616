#ifdef __AVX512BW__
#include "games/code/coach/scoring/vector_kernels.h"

#include <immintrin.h>

namespace parlor::code {
namespace {

struct Avx512 {
    using Bytes = std::uint8_t __attribute__((vector_size(64)));

    static Bytes countWhere(Bytes count, __mmask64 mask) {
        return Bytes(_mm512_mask_sub_epi8(__m512i(count), mask, __m512i(count), _mm512_set1_epi8(-1)));
    }
    static Bytes spread(std::uint32_t four) { return Bytes(_mm512_set1_epi32(static_cast<int>(four))); }
    static Bytes countEqual(Bytes count, Bytes one, Bytes other) {
        return countWhere(count, _mm512_cmpeq_epi8_mask(__m512i(one), __m512i(other)));
    }
    static Bytes countGreater(Bytes count, Bytes one, Bytes other) {
        return countWhere(count, _mm512_cmpgt_epi8_mask(__m512i(one), __m512i(other)));
    }
    static Bytes addUpTo255(Bytes one, Bytes other) {
        return Bytes(_mm512_adds_epu8(__m512i(one), __m512i(other)));
    }
    static Bytes lookUp(std::uint64_t low, std::uint64_t high, Bytes index) {
        return Bytes(_mm512_shuffle_epi8(_mm512_set4_epi64(high, low, high, low), __m512i(index)));
    }
};

} // namespace

Kernels avx512Kernels(int length) {
    return vectorKernels<Avx512>(length);
}

} // namespace parlor::code
#endif

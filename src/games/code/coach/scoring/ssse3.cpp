#ifdef __SSSE3__
#include "games/code/coach/scoring/vector_kernels.h"

#include <immintrin.h>

namespace parlor::code {
namespace {

struct Ssse3 {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));

    static Bytes spread(std::uint32_t four) { return Bytes(_mm_set1_epi32(static_cast<int>(four))); }
    static Bytes countEqual(Bytes count, Bytes one, Bytes other) { return count - Bytes(one == other); }
    static Bytes countGreater(Bytes count, Bytes one, Bytes other) {
        return count - Bytes(_mm_cmpgt_epi8(__m128i(one), __m128i(other)));
    }
    static Bytes addUpTo255(Bytes one, Bytes other) {
        return Bytes(_mm_adds_epu8(__m128i(one), __m128i(other)));
    }
    static Bytes lookUp(std::uint64_t low, std::uint64_t high, Bytes index) {
        return Bytes(_mm_shuffle_epi8(_mm_set_epi64x(high, low), __m128i(index)));
    }
};

} // namespace

Kernels ssse3Kernels(int length) {
    return vectorKernels<Ssse3>(length);
}

} // namespace parlor::code
#endif

#ifdef __AVX2__
#include "games/code/coach/scoring/vector_kernels.h"

#include <immintrin.h>

namespace parlor::code {
namespace {

struct Avx2 {
    using Bytes = std::uint8_t __attribute__((vector_size(32)));

    static Bytes spread(std::uint32_t four) { return Bytes(_mm256_set1_epi32(static_cast<int>(four))); }
    static Bytes countEqual(Bytes count, Bytes one, Bytes other) { return count - Bytes(one == other); }
    static Bytes countGreater(Bytes count, Bytes one, Bytes other) {
        return count - Bytes(_mm256_cmpgt_epi8(__m256i(one), __m256i(other)));
    }
    static Bytes addUpTo255(Bytes one, Bytes other) {
        return Bytes(_mm256_adds_epu8(__m256i(one), __m256i(other)));
    }
    static Bytes lookUp(std::uint64_t low, std::uint64_t high, Bytes index) {
        return Bytes(_mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), __m256i(index)));
    }
};

} // namespace

Kernels avx2Kernels(int length) {
    return vectorKernels<Avx2>(length);
}

} // namespace parlor::code
#endif

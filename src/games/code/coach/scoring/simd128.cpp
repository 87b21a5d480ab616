#ifdef __wasm_simd128__
#include "games/code/coach/scoring/vector_kernels.h"

#include <wasm_simd128.h>

namespace parlor::code {
namespace {

struct Simd128 {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));

    static Bytes spread(std::uint32_t four) { return Bytes(wasm_u32x4_splat(four)); }
    static Bytes countEqual(Bytes count, Bytes one, Bytes other) { return count - Bytes(one == other); }
    static Bytes countGreater(Bytes count, Bytes one, Bytes other) {
        return count - Bytes(wasm_i8x16_gt(v128_t(one), v128_t(other)));
    }
    static Bytes addUpTo255(Bytes one, Bytes other) {
        return Bytes(wasm_u8x16_add_sat(v128_t(one), v128_t(other)));
    }
    /// As on x86, an index counts by its low four bits, unless its top bit is set.
    static Bytes lookUp(std::uint64_t low, std::uint64_t high, Bytes index) {
        return Bytes(wasm_i8x16_swizzle(wasm_u64x2_make(low, high), v128_t(index & 0x8F)));
    }
};

} // namespace

Kernels simd128Kernels(int length) {
    return vectorKernels<Simd128>(length);
}

} // namespace parlor::code
#endif

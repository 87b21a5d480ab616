#include "games/bubbles/coach/bitboard/kernels.h"

#include <cstring>

// Highway compiles the rest of this file, and the headers named -inl.h, once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/bubbles/coach/bitboard/kernels.cpp"
#include <hwy/foreach_target.h>
// These must come after it.
#include "games/bubbles/coach/bitboard/inference-inl.h"
#include "games/bubbles/coach/bitboard/plane-inl.h"
#include "games/bubbles/coach/bitboard/plane_kernels-inl.h"

namespace parlor::bubbles::HWY_NAMESPACE {

const KernelSet* vectorKernels() {
    static constexpr KernelSet kernels = kernelsOn<VectorPlane, VectorInference>();
    return &kernels;
}

} // namespace parlor::bubbles::HWY_NAMESPACE

#if HWY_ONCE
namespace parlor::bubbles {

HWY_EXPORT(vectorKernels);

const KernelSet& bestKernels() {
    return *HWY_DYNAMIC_DISPATCH(vectorKernels)();
}

} // namespace parlor::bubbles
#endif

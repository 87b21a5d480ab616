#pragma once

#include "core/processor.h"
#include "games/bubbles/coach/bitboard/network.h"
#include "games/bubbles/coach/bitboard/position.h"

namespace parlor::bubbles {

struct Evaluator {
    const Networks* networks = nullptr;
    Scoring scoring = Scoring::Classic;
    /// The colour to save, for as long as it is nearly the commonest.
    Colour aim = noBubble;
};

template <class Bits>
struct Child {
    Bits position;
    Spot move = 0;
    bool over = false;
    /// The rough network's guess at what is still to be earned.
    int value = 0;
};

/// The inner loops of the search. Every instruction set gives the same results.
template <class Bits>
struct Kernels {
    /// Writes one child for each area, and gives their number.
    int (*expand)(const Bits&, const Evaluator&, Child<Bits>* children);
    void (*pop)(Bits&, Spot);
    void (*describe)(const Bits&, const Evaluator&, Features&);
    /// The fine network's guess at what is still to be earned.
    int (*appraise)(const Bits&, const Evaluator&);
    /// Equal for positions whose saved colour joins up in the same places.
    std::uint64_t (*outline)(const Bits&, const Evaluator&);
    /// Equal for equal positions.
    std::uint64_t (*hash)(const Bits&);
};

struct KernelSet {
    Kernels<SmallPosition> small;
    Kernels<LargePosition> large;
};

const KernelSet& scalarKernels();
const KernelSet& avx2Kernels();
const KernelSet& kernelsFor(Instructions instructions);

} // namespace parlor::bubbles

#pragma once

#include "games/bubbles/coach/bitboard/network.h"
#include "games/bubbles/coach/bitboard/position.h"

namespace parlor::bubbles {

/// How much more than the networks a search hopes for from the saved colour and from the next commonest, in
/// sixteenths of that colour's score as one area. The networks learn from greedy play, which is too modest.
struct Hopes {
    int saved = 0;
    int second = 0;
};

struct Evaluator {
    const Networks* networks = nullptr;
    Scoring scoring = Scoring::Classic;
    /// The colour to save for one large area, as long as it is nearly the commonest.
    Colour aim = noBubble;
    Hopes hopes;
};

template <class Bits>
struct Child {
    Bits position;
    Spot move = 0;
    bool over = false;
    /// The rough network's estimate of the points still to be earned.
    int value = 0;
};

/// The inner loops of the search. Every instruction set gives the same results.
template <class Bits>
struct Kernels {
    /// Writes one child for each area, and returns how many there are.
    int (*expand)(const Bits&, const Evaluator&, Child<Bits>* children);
    void (*pop)(Bits&, Spot);
    void (*describe)(const Bits&, const Evaluator&, Features&);
    /// The fine network's estimate of the points still to be earned.
    int (*appraise)(const Bits&, const Evaluator&);
    /// A hash of where the saved colour joins across columns. Positions that share it count as similar.
    std::uint64_t (*outline)(const Bits&, const Evaluator&);
    /// Equal for equal positions.
    std::uint64_t (*hash)(const Bits&);
};

struct KernelSet {
    Kernels<SmallPosition> small;
    Kernels<LargePosition> large;
};

/// For the best instruction set of this processor.
const KernelSet& bestKernels();

} // namespace parlor::bubbles

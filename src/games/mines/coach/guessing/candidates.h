#pragma once

#include "games/mines/coach/guessing/traps.h"

namespace parlor::mines {

struct Candidate {
    Spot spot = 0;
    /// A rough rank: its safety, plus credit for the traps that it resolves and the cells that it may clear.
    double promise = 0;
};

/// The frontier's cells and the likeliest of the interior's, the most promising first.
std::vector<Candidate> candidatesOf(const Knowledge& knowledge, const Census& census,
                                    std::span<const Trap> traps, int mostInteriorCells);

} // namespace parlor::mines

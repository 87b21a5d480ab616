#pragma once

#include "games/mines/coach/guessing/traps.h"

namespace parlor::mines {

struct Candidate {
    Spot spot = 0;
    /// Its safety, with a rough credit for the traps that it defuses and for what it may clear.
    double promise = 0;
};

/// The frontier's cells and the likeliest of the interior's, the most promising first.
std::vector<Candidate> candidatesOf(const Knowledge& knowledge, const Census& census,
                                    std::span<const Trap> traps, int mostInteriorCells);

} // namespace parlor::mines

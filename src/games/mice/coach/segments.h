#pragma once

#include "core/record.h"
#include "games/mice/coach/prover.h"

namespace parlor::mice {

/// A few seconds of a run, compared with the prover's route from the same state.
struct Segment {
    std::size_t step = 0;
    std::size_t length = 0;
    int fromTick = 0;
    int toTick = 0;
    int heartsLost = 0;
    /// From the segment's start to End, if the prover found a way.
    std::optional<Route> best;
    /// How many ticks later the best possible finish became during this segment.
    int ticksLost = 0;
    /// True if End was in reach before this segment, and is proved out of reach after it.
    bool strands = false;
};

/// Splits a run into segments and judges each. It is deterministic unless the budget stops it early.
std::vector<Segment> judgeRun(const Level& level, std::span<const Step> steps, const Budget& budget);

} // namespace parlor::mice

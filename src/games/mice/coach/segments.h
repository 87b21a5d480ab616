#pragma once

#include "core/record.h"
#include "games/mice/coach/prover.h"

namespace parlor::mice {

/// A few seconds of a run, set against what the prover does from the same state.
struct Segment {
    std::size_t step = 0;
    std::size_t length = 0;
    int fromTick = 0;
    int toTick = 0;
    int heartsLost = 0;
    /// From the segment's start to End, if the prover found a way.
    std::optional<Route> best;
    /// How much later the best finish became.
    int ticksLost = 0;
    /// After it, End is proved out of reach.
    bool strands = false;
};

/// It stops early if the budget is spent, and else repeats exactly.
std::vector<Segment> judgeRun(const Level& level, std::span<const Step> steps, const Budget& budget);

} // namespace parlor::mice

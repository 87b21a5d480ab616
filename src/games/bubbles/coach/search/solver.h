#pragma once

#include "core/budget.h"
#include "games/bubbles/coach/line.h"

namespace parlor::bubbles {

/// About a second of one core's search.
constexpr std::int64_t workInASecond = 10'000'000;

struct SolveOptions {
    /// For each thread. The search also ends with the budget, or with a proof.
    std::optional<std::int64_t> work;
    /// A line from the same board. The answer is no worse.
    std::optional<Line> known;
};

/// The best line that it finds. With one thread and no deadline it is the same on every machine.
Line solve(const Board& board, Scoring scoring, const Budget& budget, const SolveOptions& options = {});

/// The line whose score is par. Only the budget's `stopped` counts.
Line parLine(const Board& board, Scoring scoring, const Budget& budget);

} // namespace parlor::bubbles

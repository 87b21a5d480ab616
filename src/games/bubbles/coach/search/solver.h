#pragma once

#include "core/budget.h"
#include "games/bubbles/coach/line.h"

namespace parlor::bubbles {

/// About a second of one core's search.
constexpr std::int64_t workInASecond = 10'000'000;

struct SolveOptions {
    /// The work limit for each thread. The search also ends when the budget is spent, or with a proof.
    std::optional<std::int64_t> work;
    /// A known line from the same board. The result is at least as good.
    std::optional<Line> known;
};

/// The best line that it finds. With one thread and no deadline it is the same on every machine.
Line solve(const Board& board, Scoring scoring, const Budget& budget, const SolveOptions& options = {});

/// The line whose score is par. It does a fixed amount of work, and uses only the budget's `stopped`.
Line parLine(const Board& board, Scoring scoring, const Budget& budget);

} // namespace parlor::bubbles

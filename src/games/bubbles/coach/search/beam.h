#pragma once

#include "core/budget.h"
#include "games/bubbles/coach/bitboard/kernels.h"

namespace parlor::bubbles {

struct Beam {
    Evaluator evaluator;
    /// How many positions are kept for each number of bubbles left. Wider finds better lines, but is slower.
    int width = 1;
    /// Lines that do not earn more than this are pruned.
    int toBeat = INT32_MIN;
    /// Seeds the noise in the ranking, so that repeated searches differ. 0 adds no noise.
    std::uint64_t salt = 0;
    /// Forces LargePosition even if the board fits SmallPosition, so that the two can be compared.
    bool large = false;
};

struct BeamResult {
    /// The best line that beats `toBeat`, if one was found.
    std::optional<std::vector<Cell>> moves;
    /// True if nothing that could have been better was pruned, so the result is optimal.
    bool exhaustive = false;
    /// The work done, in units that take about equally long on any board and do not depend on the machine.
    std::int64_t work = 0;
};

/// One beam search from a board that has a move. It ends early when the budget is spent.
BeamResult beamSearch(const Board& board, const Beam& beam, const Budget& budget);

/// The largest beam width at which a search of this board stays within `bytes`.
int widthWithin(const Board& board, std::int64_t bytes);

} // namespace parlor::bubbles

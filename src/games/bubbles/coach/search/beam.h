#pragma once

#include "core/budget.h"
#include "games/bubbles/coach/bitboard/kernels.h"

namespace parlor::bubbles {

struct Beam {
    Evaluator evaluator;
    /// How many positions go on, for each number of bubbles left.
    int width = 1;
    /// Only a line that earns more is of interest.
    int toBeat = INT32_MIN;
    /// Sweeps with different salts rank positions a little differently. 0 is none.
    std::uint64_t salt = 0;
    Instructions instructions = bestInstructions();
    /// Takes the large position where the small one would do, to compare the two.
    bool large = false;
};

struct BeamResult {
    /// The best line that beats `toBeat`, if one was found.
    std::optional<std::vector<Cell>> moves;
    /// Nothing was passed over that could have been better.
    bool exhaustive = false;
    /// In units that take about as long on any board, and are the same on any machine.
    std::int64_t work = 0;
};

/// One beam search from a board that has a move. It ends early when the budget is spent.
BeamResult beamSearch(const Board& board, const Beam& beam, const Budget& budget);

/// The width at which a sweep of this board can need so many bytes.
int widthWithin(const Board& board, std::int64_t bytes);

} // namespace parlor::bubbles

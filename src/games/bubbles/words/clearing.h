#pragma once

#include "core/review.h"
#include "games/bubbles/coach/clearing.h"

namespace parlor::bubbles {

/// "2 bubbles (red and blue)".
std::string strandedText(const Board& board, const std::vector<Cell>& stranded, Medium medium);
/// The two steps of a hint on a board that is to be cleared.
std::vector<HintStep> clearingSteps(const Board& board, const Advice& advice, const Clearing& clearing,
                                    Medium medium);

} // namespace parlor::bubbles

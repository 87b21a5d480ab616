#pragma once

#include "games/bubbles/coach/judgement.h"

namespace parlor::bubbles {

/// One verdict for each of the assessment's moves.
/// Of a one-move assessment: what the move keeps in reach, and why that is less. It gives no better move
/// away.
std::string attemptText(const Assessment& tried, Medium medium);
/// Whether that move is a good one, and no worse than move `played` of the game.
bool improvesOn(const Assessment& tried, const Assessment& game, std::size_t played);
Review reviewOf(const Assessment& assessment, Medium medium);

/// Points as "1,200" if they are proved, or else as "about 1,200".
std::string estimateText(int points, bool proved);

} // namespace parlor::bubbles

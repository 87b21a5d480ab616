#pragma once

#include "core/review.h"
#include "games/mines/coach/hint.h"

namespace parlor::mines {

/// A safe cell has three steps: that there is one, where to look, and the reason with the move. Other hints
/// have fewer.
std::vector<HintStep> hintSteps(const Hint& hint, Medium medium);
/// The whole hint at once, as text.
std::string explanationOf(const Hint& hint);

std::string impossibleText(const Impossible& impossible, const Position& position);
std::string noFairBoardText(const Deal& wanted);

} // namespace parlor::mines

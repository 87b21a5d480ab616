#pragma once

#include "core/review.h"
#include "games/mines/coach/explaining/conflict.h"
#include "games/mines/coach/hint.h"

namespace parlor::mines {

/// Before a safe cell's reason come two steps: that there is one, and where to look.
constexpr std::size_t stepsBeforeTheReason = 2;

/// The reason takes one step as text, and a step for each of its pages in the window. The last has the move.
std::vector<HintStep> hintSteps(const Hint& hint, Medium medium);
/// Only the reason or the advice, without the move.
std::vector<HintStep> reasonSteps(const Hint& hint, Medium medium);
/// The whole hint as text, a step at a time.
std::vector<std::string> explanationSteps(const Hint& hint);
/// The same at once.
std::string explanationOf(const Hint& hint);

/// In the window, the numbers are lit.
std::string conflictText(const Conflict& conflict, const Position& position, Medium medium);
std::string impossibleText(const Impossible& impossible, const Position& position);
std::string noFairBoardText(const Deal& wanted);

} // namespace parlor::mines

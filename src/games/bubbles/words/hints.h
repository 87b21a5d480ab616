#pragma once

#include "core/review.h"
#include "games/bubbles/coach/guide.h"
#include "games/bubbles/rules/game.h"

namespace parlor::bubbles {

/// A colour's name in the window, such as "blue", or its digit in text.
std::string colourName(Colour colour, Medium medium);
/// "4 blue bubbles", and in text where they are.
std::string areaName(const MoveEffect& effect, Medium medium);
/// "It joins 2 blue parts into an area of 19."
std::string effectText(const MoveEffect& effect, const Line& line, Medium medium);
/// The same, for a line that is after points.
std::string effectText(const Advice& advice, Medium medium);

/// The final score that the advice leads to.
int promiseOf(const Advice& advice, const Game& game);
HintStep planStep(const Advice& advice, const Game& game, Medium medium);
HintStep areaStep(const Advice& advice, const Game& game, Medium medium);

} // namespace parlor::bubbles

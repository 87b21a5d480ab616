#pragma once

#include "core/review.h"
#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// The letter that marks a deduction's number in the window. There is none past the alphabet's end.
std::string labelOf(std::size_t index);
/// "3,4"
std::string cellText(Cell cell);

/// Empty for Pattern::None.
std::string patternName(Pattern pattern);
/// Which numbers to look at, without what follows from them.
std::string lookText(const Deduction& deduction, Medium medium);
/// A sentence or two for each step.
std::vector<std::string> reasonTexts(const Deduction& deduction, Medium medium);

} // namespace parlor::mines

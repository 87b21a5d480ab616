#pragma once

#include "core/review.h"
#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// "3,4"
std::string cellText(Cell cell);

/// Such as "The 1-2-1 pattern", or "A 2-3 that is a 1-2".
std::string patternName(const Deduction& deduction);

/// Whether the step is no more than a list of mines, too long to light its numbers.
bool isLongList(const Inference& step);
/// The numbers that a player should look at.
std::vector<Cell> keyNumbersOf(const Deduction& deduction);
/// The letters by which the window's sentences name cells. There are none past the alphabet's end.
std::map<Cell, std::string> labelsOf(const Deduction& deduction);
/// The steps that the window shows together. The mines that single numbers give share a page with the next
/// step.
std::vector<std::span<const Inference>> pagesOf(const Deduction& deduction);

/// Which numbers to look at, without what follows from them.
std::string lookText(const Deduction& deduction, Medium medium);
/// A sentence or a few for each of these steps of the deduction.
std::vector<std::string> reasonTexts(const Deduction& deduction, std::span<const Inference> steps,
                                     Medium medium);

} // namespace parlor::mines

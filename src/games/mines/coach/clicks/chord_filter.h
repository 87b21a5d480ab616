#pragma once

#include "games/mines/coach/clicks/chord_problem.h"

namespace parlor::mines {

/// Drops each chord that never saves more than it costs, or that a neighbour's chord can always replace. The
/// least cost stays the same.
ChordProblem withoutNeedlessChords(ChordProblem problem);

/// Whether choosing both puts them in one chain.
bool areLinked(const Chord& one, const Chord& other);

} // namespace parlor::mines

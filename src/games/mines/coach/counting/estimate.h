#pragma once

#include "games/mines/coach/counting/frontier.h"

namespace parlor::mines {

/// A chance for each unknown spot, never 0 or 1, by belief propagation. It is for positions too hard to
/// count.
std::vector<double> estimateChances(const Knowledge& knowledge, const Frontier& frontier);

} // namespace parlor::mines

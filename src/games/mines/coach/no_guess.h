#pragma once

#include "core/budget.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// A deal like `wish`, which must know its first cell, that logic alone has won from there. Nothing if the
/// budget is spent first. The same wish always gives the same deal.
std::optional<Deal> findNoGuessDeal(const Deal& wish, const Budget& budget);

} // namespace parlor::mines

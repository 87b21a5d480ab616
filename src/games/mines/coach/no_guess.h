#pragma once

#include "core/budget.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// A deal like `wanted`, which must know its first cell, that logic alone has won from there. Nothing if the
/// budget is spent first. The same `wanted` always gives the same deal.
std::optional<Deal> findNoGuessDeal(const Deal& wanted, const Budget& budget);

} // namespace parlor::mines

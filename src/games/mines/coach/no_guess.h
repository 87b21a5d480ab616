#pragma once

#include "core/budget.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// Finds a deal like `wanted` that logic alone wins from its first cell, which must be set, and that needs
/// just the method that it names, if it names one. Returns nothing
/// if the budget is spent first. The same `wanted` always gives the same deal.
std::optional<Deal> findNoGuessDeal(const Deal& wanted, const Budget& budget);

/// True only where it is proved that no layout from this first cell can be won by logic alone. It is quick.
bool noGuessIsImpossible(const Deal& wanted);

} // namespace parlor::mines

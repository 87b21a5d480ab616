#pragma once

#include "games/mines/rules/deal.h"
#include "terminal/command.h"

namespace parlor::mines {

/// The board and the first-click rule.
std::vector<terminal::Parameter> boardParameters();
/// Those, --no-guess and --logic.
std::vector<terminal::Parameter> dealParameters();

FirstClick ruleFrom(const terminal::Arguments& arguments, FirstClick usual);
Deal dealFrom(const terminal::Arguments& arguments, Seed seed);

/// Finds the board of a no-guess deal that knows its first cell, within --time.
std::optional<Deal> searchNoGuess(const Deal& wanted, const terminal::Arguments& arguments);

} // namespace parlor::mines

#pragma once

#include "games/mice/formats/pack.h"
#include "games/mice/rules/powers.h"
#include "terminal/command.h"

namespace parlor::mice {

terminal::Parameter withoutParameter();
Powers barredFrom(const terminal::Arguments& arguments);

void check(const Level& level, const terminal::Arguments& arguments, const terminal::Console& console);

/// A line for each level.
void check(const Pack& pack, const terminal::Arguments& arguments, const terminal::Console& console);

} // namespace parlor::mice

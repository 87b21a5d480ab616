#pragma once

#include "core/day.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// The day's Intermediate board: the first of the day's seeds that logic alone wins from the middle. Any
/// exact solver picks the same one.
Deal dealOfDay(Day day);

} // namespace parlor::mines

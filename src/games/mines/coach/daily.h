#pragma once

#include "core/day.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// The Intermediate board of the first of the day's seeds that logic alone wins from the middle. That is a
/// fact about the boards, so any exact solver finds the same one.
Deal dealOfDay(Day day);

} // namespace parlor::mines

#pragma once

#include <string>

namespace parlor::mines {

/// From 1 to 99, unless the chance is exactly 0 or 1: what is certain is never a matter of rounding.
int wholePercent(double chance);
/// "8.3%", "50%", "under 0.1%", or "about 12%" for an estimate.
std::string percentText(double chance, bool exact = true);

} // namespace parlor::mines

#pragma once

#include <string>

namespace parlor::mines {

/// The chance in percent. It is 0 or 100 only if the chance is exactly 0 or 1, and never by rounding.
int wholePercent(double chance);
/// "8.3%", "50%", "under 0.1%", or "about 12%" for an estimate.
std::string percentText(double chance, bool exact = true);

} // namespace parlor::mines

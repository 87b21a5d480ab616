#pragma once

#include "games/mice/rules/run.h"

#include <string>

namespace parlor::mice {

std::string title();
/// "Level 2: Medium"
std::string builtInTitle(int number);
std::string powerEffectText(Power power);
/// "1:18.4"
std::string clockText(int ticks);
std::string outcomeHeadline(Outcome outcome);

} // namespace parlor::mice

#pragma once

#include "games/code/rules/game.h"
#include "terminal/command.h"

namespace parlor::code {

std::vector<terminal::Parameter> rangeParameters();
/// Those, the length and --no-repeats.
std::vector<terminal::Parameter> codeParameters();

Range rangeFrom(const terminal::Arguments& arguments, Range usual);
Settings settingsFrom(const terminal::Arguments& arguments);

} // namespace parlor::code

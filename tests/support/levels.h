#pragma once

#include "games/mice/rules/run.h"

#include <string>
#include <vector>

namespace parlor::test {

/// Rows of Tile's characters: # wall, % destructible, ^ spike, @ start, $ end, ~ snake, and capitals.
mice::Level drawnLevel(const std::vector<std::string>& rows);

mice::Events play(mice::Run& run, const std::string& inputs);
mice::Run played(const std::vector<std::string>& rows, const std::string& inputs);

/// The fixture that wins one of the first three levels unhurt.
std::string recordedInputs(int number);

} // namespace parlor::test

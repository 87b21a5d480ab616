#pragma once

#include "games/mice/rules/run.h"

#include <optional>
#include <string>
#include <vector>

namespace parlor::test {

/// Rows of Tile's characters: # wall, % destructible, ^ spike, @ start, $ end, ~ snake, and capitals.
mice::Level drawnLevel(const std::vector<std::string>& rows);

mice::Events play(mice::Run& run, const std::string& inputs);
mice::Run played(const std::vector<std::string>& rows, const std::string& inputs);

/// The fixture that wins a built-in level unhurt.
std::string recordedInputs(int number);

/// Searches for inputs that visit the `stops` in order and then win, unhurt. It changes keys only every
/// `ticksPerChoice` ticks.
std::optional<std::string> findRoute(const mice::Level& level, std::vector<Cell> stops, int ticksPerChoice);

} // namespace parlor::test

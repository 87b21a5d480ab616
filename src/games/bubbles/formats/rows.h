#pragma once

#include "games/bubbles/rules/board.h"

#include <string>
#include <vector>

namespace parlor::bubbles {

/// The rows of a board file, top first: 1-9 for colours, . for empty.
std::vector<std::string> boardRows(const Board& board);

} // namespace parlor::bubbles

#pragma once

#include "core/grid.h"

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// The text form that the board games share: "open 3 4".
struct CellMove {
    std::string verb; ///< In lower case.
    Cell cell;
};

/// Also reads "OPEN 3,4" and "open [3, 4]".
std::optional<CellMove> parseCellMove(std::string_view text);
std::string cellMoveText(std::string_view verb, Cell cell);

/// The error message for a cell outside the board.
std::string offBoardText(Size size);

} // namespace parlor

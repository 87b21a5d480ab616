#pragma once

#include "core/random.h"
#include "games/bubbles/rules/board.h"

namespace parlor::bubbles {

struct Clearable {
    Board board;
    /// Moves that clear the board.
    std::vector<Cell> moves;
};

/// Game IDs hold seeds for this generator, so its output must never change.
Clearable clearableBoard(Size size, int colours, Seed seed);

} // namespace parlor::bubbles

#pragma once

#include "core/random.h"
#include "games/bubbles/rules/board.h"

namespace parlor::bubbles {

struct Clearable {
    Board board;
    /// They clear it.
    std::vector<Cell> moves;
};

/// Game IDs name what it deals, so its output must never change.
Clearable clearableBoard(Size size, int colours, Seed seed);

} // namespace parlor::bubbles

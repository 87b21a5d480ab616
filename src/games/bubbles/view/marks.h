#pragma once

#include "games/bubbles/coach/clearing.h"

namespace parlor::bubbles {

/// What the coach points out on the board.
struct Marks {
    /// The other colours fade.
    Colour saved = noBubble;
    /// Its area is outlined and starred, and pointing at it previews the move.
    std::optional<MoveEffect> advised;
    /// In a review, the area that the player popped.
    std::vector<Cell> played;
    /// An area that must not pop yet. It is outlined and crossed.
    std::vector<Cell> spoiling;
    /// Bubbles that have no partner, or will be left with none. Each has a question mark.
    std::vector<Cell> lone;
};

inline Marks marksOf(const Clearing& clearing) {
    return {.spoiling = clearing.trap ? clearing.trap->move.area : std::vector<Cell>(),
            .lone = clearing.rescue ? std::vector{clearing.rescue->bubble} : clearing.stranded};
}

} // namespace parlor::bubbles

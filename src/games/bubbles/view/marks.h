#pragma once

#include "games/bubbles/coach/guide.h"

namespace parlor::bubbles {

/// What the coach points out on the board.
struct Marks {
    /// The other colours fade.
    Colour saved = noBubble;
    /// Its area is outlined and starred, and pointing at it previews the move.
    std::optional<MoveEffect> advised;
    /// In a review, the area that the player popped.
    std::vector<Cell> played;
};

} // namespace parlor::bubbles

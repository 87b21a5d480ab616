#pragma once

#include "core/budget.h"
#include "games/mines/coach/clicks/stages.h"

namespace parlor::mines {

struct ChordChoice {
    /// Indexes into the problem's chords.
    std::vector<int> chords;
    /// Whether no plan was dropped for lack of room or time.
    bool optimal = true;
};

/// Decides the chords one by one, and keeps every plan that no other dominates, but at most `width` of them.
/// Once the budget is spent it finishes with very few.
ChordChoice searchChords(const std::vector<Stage>& stages, std::size_t width, const Budget& budget);

} // namespace parlor::mines

#pragma once

#include "games/mines/coach/clicks/chord_problem.h"

#include <optional>

namespace parlor::mines {

/// Mines and targets on the sweep's frontier, a bit each. A bit is used again once its cell is left behind.
using Marks = std::uint64_t;
/// Undecided chords and hubs on the frontier, likewise.
using Reach = std::uint32_t;

/// The choice of one chord, in the frontier's bits.
struct Stage {
    Marks mines = 0;
    Marks targets = 0;
    /// Those that no later chord touches.
    Marks lastMines = 0;
    Marks lastTargets = 0;
    Reach self = 0;
    Reach hubs = 0;
    Reach laterNeighbours = 0;
    Reach lastHubs = 0;

    // The frontier after the choice.
    Marks liveMines = 0;
    Reach liveHubs = 0;
    /// For each bit, those that are in one chain with it if both are chosen.
    std::array<Reach, 32> links{};
};

/// A stage for each chord. Nothing if the frontier is too wide for its bits.
std::optional<std::vector<Stage>> stagesOf(const ChordProblem& problem);

} // namespace parlor::mines

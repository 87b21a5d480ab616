#pragma once

#include "games/mines/coach/counting/sweep.h"

// What is left to place. Regions share no number, but the total mine count links them.
namespace parlor::mines {

struct Remaining {
    int mines = 0;
    int interior = 0; ///< Unknown cells that touch no number. They take the mines that the regions leave.
    int cells = 0;    ///< All unknown cells.
};

struct Totals {
    /// For each region and each of its `ways`, how well the rest of the board can be filled. 0 only if it
    /// cannot.
    std::vector<std::vector<double>> weights;
    double interiorChance = 0;
    double log2Layouts = 0;
};

/// False if no layout has that many mines.
bool weighTotals(std::span<const Sweep> sweeps, const Remaining& remaining, Totals& totals);
/// Each region's mines in a uniformly random layout. There must be one.
std::vector<int> drawTotals(std::span<const Sweep> sweeps, const Remaining& remaining, Random& random);

} // namespace parlor::mines

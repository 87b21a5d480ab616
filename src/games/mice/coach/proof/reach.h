#pragma once

#include "games/mice/coach/proof/flood.h"

#include <memory>

namespace parlor::mice {

/// A flood with every power whose letters the flood can reach.
struct Reach {
    std::unique_ptr<Flood> flood;
    Flood::Ending ending = Flood::Ending::OutOfBudget;
    Powers powers;
    /// The letters that are in the bank or in reach.
    std::string letters;

    bool provesUnbeatable() const { return ending == Flood::Ending::Complete && !flood->reachesEnd(); }
};

enum class Extent {
    Whole,
    UntilEnd,
    Sketch, ///< Until End, and with full jumps only. It is quick, and proves nothing.
};

/// `from` must outlive the result.
Reach reachOf(const Simulation& from, Damage damage, const Budget& budget, Extent extent);

} // namespace parlor::mice

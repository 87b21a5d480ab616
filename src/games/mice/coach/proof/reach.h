#pragma once

#include "games/mice/coach/proof/flood.h"

#include <memory>

namespace parlor::mice {

/// A flood with every power whose letters it can itself get to.
struct Reach {
    std::unique_ptr<Flood> flood;
    Flood::Ending ending = Flood::Ending::OutOfBudget;
    Powers powers;
    /// In the bank or in reach.
    std::string letters;

    bool provesUnbeatable() const { return ending == Flood::Ending::Complete && !flood->reachesEnd(); }
};

/// `from` must outlive the result.
Reach reachOf(const Simulation& from, Damage damage, const Budget& budget, bool untilEnd);

/// The letters that a word lacks.
std::string lacking(std::string_view word, std::string letters);

} // namespace parlor::mice

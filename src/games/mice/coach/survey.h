#pragma once

#include "games/mice/coach/prover.h"

namespace parlor::mice {

/// Whether the level needs a word. Beatable comes with the route that skips it.
struct WordNeed {
    Power word = Power::Jump;
    Finding without;
};
/// The words that the level has the letters for.
std::vector<Power> wordsOf(const Level& level);
WordNeed needFor(Power word, const Level& level, const Budget& budget);

/// Who can win a level, by the easiest way that was found. A person's keys change six times a second at most.
struct Ease {
    enum class Kind {
        WithSlack, ///< Unhurt, with no jump after an edge, no landing on one, and no brush with what hurts.
        Exacting,
        Machine,
    };

    Kind kind = Kind::Machine;
    /// Nothing for Machine.
    std::optional<Route> route;
};
/// Bounded by work.
Ease easeOf(const Level& level, const Budget& budget);

/// The tiles that the mouse can touch. Nothing if the budget runs out.
std::optional<Grid<std::uint8_t>> reachIn(const Level& level, const Budget& budget);

/// A fast win, unhurt if one is found. `known` counts too, if it wins.
std::optional<Route> goldRouteOf(const Level& level, const std::vector<Input>& known, const Budget& budget);

} // namespace parlor::mice

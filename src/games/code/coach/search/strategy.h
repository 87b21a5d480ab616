#pragma once

#include "core/budget.h"
#include "games/code/coach/search/heuristics.h"
#include "games/code/coach/search/tree.h"

namespace parlor::code {

struct Strategy {
    Tree tree;
    /// No strategy finds more secrets within the limit, or as many with fewer guesses.
    bool proved = false;
    /// The budget ran out.
    bool cutShort = false;
};

/// Once the budget is spent, the rest of the tree takes any code that is still possible.
Strategy strategyBy(Heuristic heuristic, const Space& space, const Budget& budget);

/// It starts from a heuristic's tree, and improves ever larger branches with ever wider searches.
Strategy optimalStrategy(const Space& space, int limit, const Budget& budget);

} // namespace parlor::code

#pragma once

#include "core/budget.h"
#include "games/code/coach/scoring/answer_table.h"
#include "games/code/coach/search/memo.h"
#include "games/code/coach/search/symmetry.h"

#include <atomic>

namespace parlor::code {

/// A set of secrets that are still possible.
struct Problem {
    Codes secrets;
    int guessesLeft = unlimited;
    /// No guess makes more parts than this.
    int mostParts = mostSlots;
};

struct Choice {
    Packed guess = 0;
    Cost cost = 0;
};

constexpr int everyGuess = INT32_MAX;

struct SearchOptions {
    /// Only this many of the most promising guesses are tried on each set, and then nothing is proved.
    int width = everyGuess;
    /// Sets up to this size get every guess whatever the width, so that wider searches can reuse the results.
    int solvedUpTo = 0;
    /// In pairs of a secret and 64 guesses, of which a core does about 200 million a second.
    std::int64_t mostWork = INT64_MAX;
    const AnswerTable* table = nullptr;
};

/// Depth-first branch and bound over sets of secrets.
class OptimalSearch {
public:
    OptimalSearch(const Space& space, Memo& memo, Budget budget, const SearchOptions& options = {});

    /// Nothing if no guess costs less than `cutoff`, or if it gave up.
    std::optional<Choice> best(const Problem& problem, const Symmetry& symmetry, Cost cutoff = noCutoff);
    /// The cost of a guess with best play after it. Returns nothing if the search gave up.
    std::optional<Cost> costOf(const Problem& problem, const Symmetry& symmetry, Packed guess);
    bool gaveUp() const { return gaveUp_; }

private:
    class Worker;

    const Space& space_;
    Memo& memo_;
    Budget budget_;
    SearchOptions options_;
    std::atomic<std::int64_t> workLeft_;
    std::atomic<bool> gaveUp_ = false;
};

} // namespace parlor::code

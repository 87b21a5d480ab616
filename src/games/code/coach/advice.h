#pragma once

#include "core/budget.h"
#include "games/code/coach/evidence.h"
#include "games/code/coach/search/memo.h"
#include "games/code/coach/situation.h"

namespace parlor::code {

/// What a guess would do to the codes that are still possible.
struct GuessSplit {
    Code guess;
    Sizes sizes{};
    bool mayWin = false;
    /// With the best play after it, where that could be worked out.
    std::optional<Cost> cost;

    int codes() const;
    int parts() const;
    int largest() const;
    /// How many codes are left after it, on average.
    double expectedLeft() const;
};

struct Advice {
    /// It is proved best if it has a cost.
    GuessSplit best;
    /// The most that any possible code makes, if the best guess is not one and there are few enough to try.
    std::optional<int> partsOfPossible;
};

/// How things stand.
struct Possibilities {
    int remaining = 0;
    /// For each place, a bit for each symbol that can still stand there.
    std::vector<unsigned> allowed;
    std::optional<Fact> fact;
    std::optional<Conflict> conflict;
};

/// Its work is limited by count and not by time, so it says the same on every machine.
class Adviser {
public:
    explicit Adviser(const Settings& settings);

    Possibilities possibilitiesIn(const Situation& situation) const;
    /// The guess that keeps the most secrets within the guesses that are left, and then needs the fewest.
    /// The rows must not conflict.
    Advice adviseOn(const Situation& situation, const Budget& budget);
    GuessSplit splitOf(const Code& guess, const Situation& situation, bool withCost, const Budget& budget);

private:
    GuessSplit plainSplit(Packed guess, Codes secrets) const;

    Space space_;
    Memo memo_;
};

} // namespace parlor::code

#pragma once

#include "core/budget.h"
#include "games/code/coach/reasoning/cases.h"
#include "games/code/coach/search/memo.h"
#include "games/code/coach/situation.h"

namespace parlor::code {

/// What a guess would do to the codes that are still possible.
struct GuessSplit {
    Code guess;
    Sizes sizes{};
    bool mayWin = false;
    /// The cost with best play after this guess, if the search finished.
    std::optional<Cost> cost;

    int codes() const;
    int parts() const;
    int largest() const;
    /// How many codes are left after it, on average.
    double expectedLeft() const;
};

struct Advice {
    /// The recommended guess. It is proved best if it has a cost.
    GuessSplit best;
    /// The most parts that any still possible code makes as a guess. Set only if `best` cannot win, and there
    /// are few enough codes to try.
    std::optional<int> partsOfPossible;
};

/// What the rows so far reveal about the secret.
struct Possibilities {
    int remaining = 0;
    /// It says nothing where the rows conflict.
    Knowledge known;
    std::optional<Conflict> conflict;
};

/// Recommends guesses. Its work is limited by count and not by time, so every machine advises alike.
class Adviser {
public:
    explicit Adviser(const Settings& settings);

    Possibilities possibilitiesIn(const Situation& situation) const;
    std::vector<Code> codesLeft(const Situation& situation) const;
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

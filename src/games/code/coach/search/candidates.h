#pragma once

#include "games/code/coach/search/cost.h"
#include "games/code/coach/search/symmetry.h"

namespace parlor::code {

struct Candidate {
    /// Lower is more promising.
    std::int64_t rank = 0;
    Packed guess = 0;
    /// No play after this guess costs less.
    Cost floor = 0;

    auto operator<=>(const Candidate&) const = default;
};

/// The guesses to try on one set, the most promising first. Most sets are settled by the first few, so the
/// rest are never sorted, nor checked for symmetry.
class Candidates {
public:
    /// The guesses' symbols are yet to get their `trueNames`, which must keep them in order.
    Candidates(const Space& space, std::vector<Candidate> all, const SymbolMap& trueNames,
               const Symmetry& symmetry, unsigned present, int width);

    /// The next one that may cost less than `cutoff`.
    std::optional<Candidate> next(Cost cutoff);
    /// At least as many as `next` will give.
    std::size_t left() const { return std::min(heap_.size(), width_); }

private:
    const Space& space_;
    std::vector<Candidate> heap_;
    SymbolMap trueNames_;
    const Symmetry& symmetry_;
    unsigned present_;
    std::size_t width_;
};

} // namespace parlor::code

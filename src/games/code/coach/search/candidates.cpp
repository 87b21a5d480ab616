#include "games/code/coach/search/candidates.h"

#include <algorithm>

namespace parlor::code {

Candidates::Candidates(const Space& space, std::vector<Candidate> all, const SymbolMap& trueNames,
                       const Symmetry& symmetry, unsigned present, int width)
    : space_(space), heap_(std::move(all)), trueNames_(trueNames), symmetry_(symmetry), present_(present),
      width_(width) {
    std::ranges::make_heap(heap_, std::greater());
}

std::optional<Candidate> Candidates::next(Cost cutoff) {
    // Floors rise with the rank.
    while (left() > 0 && heap_.front().floor < cutoff) {
        std::ranges::pop_heap(heap_, std::greater());
        Candidate candidate = heap_.back();
        heap_.pop_back();
        candidate.guess = space_.renamed(candidate.guess, trueNames_);
        if (symmetry_.isFirstOfItsKind(candidate.guess, present_)) {
            --width_;
            return candidate;
        }
    }
    return std::nullopt;
}

} // namespace parlor::code

#pragma once

#include "games/code/coach/scoring/guess_scorer.h"
#include "games/code/coach/search/symmetry.h"

namespace parlor::code {

/// Knuth minimises the largest part, Parts maximises the number of parts, and Entropy the information.
enum class Heuristic { Knuth, Parts, Entropy };

/// The sum of n log n over the parts, so lower is better. Fixed point makes equal entropies tie exactly.
std::int64_t disorderOf(const Sizes& sizes);
/// The entropy of a split: the bits that its answer gives on average.
double bitsOf(const Sizes& sizes);

/// The heuristic's best guess. Ties go to a guess that may win, then to the lowest. `secrets` must be sorted.
Packed chooseBy(Heuristic heuristic, const Space& space, Codes secrets, const Symmetry& symmetry,
                GuessScorer& scorer);

/// Up to `count` guesses that tell much, the best first. Where there are too many to try on every secret,
/// samples of the secrets thin them out.
std::vector<Packed> promisingGuesses(const Space& space, Codes secrets, const Symmetry& symmetry, int count,
                                     int threads);

} // namespace parlor::code

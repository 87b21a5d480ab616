#pragma once

#include "games/code/coach/scoring/guess_scorer.h"
#include "games/code/coach/search/symmetry.h"

namespace parlor::code {

/// Knuth's takes the smallest largest part, and the others the most parts or the most information.
enum class Heuristic { Knuth, Parts, Entropy };

/// Lower is better. Splits that tell equally much get exactly the same number.
std::int64_t disorderOf(const Sizes& sizes);
/// What an answer tells, on average.
double bitsOf(const Sizes& sizes);

/// Among equals it takes a guess that may win, then the lowest. `secrets` are in order.
Packed chooseBy(Heuristic heuristic, const Space& space, Codes secrets, const Symmetry& symmetry,
                GuessScorer& scorer);

/// Up to `count` guesses that tell much, the best first. Where there are too many to try on every secret,
/// samples of the secrets thin them out.
std::vector<Packed> promisingGuesses(const Space& space, Codes secrets, const Symmetry& symmetry, int count,
                                     int threads);

} // namespace parlor::code

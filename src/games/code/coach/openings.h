#pragma once

#include "games/code/coach/search/optimal.h"

namespace parlor::code {

/// A first guess that `scripts/make-code-openings` has proved best, where the book has one.
std::optional<Choice> openingFor(const Settings& settings, int guessesLeft);

} // namespace parlor::code

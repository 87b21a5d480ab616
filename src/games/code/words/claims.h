#pragma once

#include "core/review.h"
#include "games/code/words/hints.h"

namespace parlor::code {

/// What `after` adds to `before`, as clauses that can follow "So". With `guesses`, it says that a place holds
/// a symbol only where one of them has it there, and otherwise what was struck out.
std::string claimText(const Knowledge& before, const Knowledge& after, const Wording& wording,
                      const std::optional<std::vector<Code>>& guesses = {});
/// What is known of the symbols' counts, beyond what the places show.
std::vector<NamedText> countsText(const Knowledge& known, const Settings& settings, const Wording& wording);

} // namespace parlor::code

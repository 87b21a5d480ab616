#pragma once

#include "core/review.h"
#include "games/code/coach/judgement.h"
#include "games/code/words/hints.h"

namespace parlor::code {

/// How a guess sorts the few codes that were left, and what it costs.
std::string splitText(const Judgement& judgement, const Wording& wording);
Review reviewOf(std::span<const Judgement> judgements, const Wording& wording, Mode mode);

} // namespace parlor::code

#pragma once

#include "core/review.h"
#include "games/code/coach/judgement.h"
#include "games/code/words/hints.h"

namespace parlor::code {

Review reviewOf(std::span<const Judgement> judgements, const Wording& wording, Mode mode);

} // namespace parlor::code

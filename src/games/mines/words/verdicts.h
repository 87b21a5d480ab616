#pragma once

#include "core/review.h"
#include "games/mines/coach/judgement.h"

namespace parlor::mines {

Verdict verdictOf(const Judgement& judgement, Medium medium);
/// One sentence on the move that lost: avoidable, a needless guess, or bad luck.
std::string lossText(const Judgement& judgement, Medium medium);
Review reviewOf(const Record& record, std::span<const Judgement> judgements, Medium medium);

} // namespace parlor::mines

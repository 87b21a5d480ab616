#pragma once

#include "core/review.h"
#include "games/mines/coach/study.h"

namespace parlor::mines {

Verdict verdictOf(const Judgement& judgement, Medium medium);
/// Whether a verdict gives the reasons of its proof, and not only the pattern's name.
bool isProofTold(const Judgement& judgement);
/// A sentence or three on the move that lost: avoidable, a needless guess, or bad luck.
std::string lossText(const Judgement& judgement, Medium medium);
/// On a move that is tried in practice.
std::string attemptText(const Judgement& tried, Medium medium);
Review reviewOf(const Record& record, const Study& study, Medium medium);

} // namespace parlor::mines

#pragma once

#include "games/bubbles/coach/judgement.h"

namespace parlor::bubbles {

/// One verdict for each of the assessment's moves.
Review reviewOf(const Assessment& assessment, Medium medium);

/// "about 1,200", where there is no proof.
std::string estimateText(int points, bool proved);

} // namespace parlor::bubbles

#pragma once

#include "games/bubbles/coach/judgement.h"

namespace parlor::bubbles {

/// One verdict for each of the assessment's moves.
Review reviewOf(const Assessment& assessment, Medium medium);

/// Points as "1,200" if they are proved, or else as "about 1,200".
std::string estimateText(int points, bool proved);

} // namespace parlor::bubbles

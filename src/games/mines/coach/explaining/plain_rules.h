#pragma once

#include "games/mines/coach/explaining/notebook.h"

namespace parlor::mines {

// Each notes every step of its kind that concludes something from what is settled.

void noteSingles(Notebook& notebook);
/// A 1-2 that is half of a 1-2-1 or a 1-2-2-1 is also noted as the whole pattern.
void notePairs(Notebook& notebook);

} // namespace parlor::mines

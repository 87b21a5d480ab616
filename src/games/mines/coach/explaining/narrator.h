#pragma once

#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// Puts into steps why these numbers make a cell safe, which they must. A 1-2 that is half of a longer
/// pattern becomes that pattern.
Deduction narrate(Prover& prover, Size size, const Prover::Numbers& numbers, Cell cell);

} // namespace parlor::mines

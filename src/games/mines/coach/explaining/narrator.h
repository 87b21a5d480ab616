#pragma once

#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// Turns the proof that these numbers make a cell safe into steps. They must prove it. A 1-2 that is half of
/// a longer pattern becomes that pattern.
Deduction narrate(Prover& prover, Size size, const Prover::Numbers& numbers, Cell cell);

} // namespace parlor::mines

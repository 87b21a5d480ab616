#pragma once

#include "games/code/coach/advice.h"
#include "ui/coach/coach_panel.h"

namespace parlor::code {

/// A row for each place, with the symbols that can still stand there. Those that `before` still had are
/// struck through.
ui::Illustration placesPicture(const Knowledge& before, const Knowledge& known, Range range,
                               Notation notation);

/// A bar for each answer that a guess could get, the largest first. The answer that it got stands out.
ui::Illustration splitPicture(const GuessSplit& split, std::optional<Answer> got, Range range,
                              Notation notation);

} // namespace parlor::code

#pragma once

#include "games/code/coach/advice.h"
#include "games/code/view/draft.h"

#include <QString>

// What a screen reader is told of the rows.
namespace parlor::code {

/// The row after the last is the one in the making.
QString spokenRow(const Game& game, const Draft& draft, int row);
/// The symbols that can still stand in each place.
QString spokenPencilMarks(const Game& game, const Draft& draft, int place);
QString spokenPlaces(const Knowledge& known, Range range, Notation notation);

} // namespace parlor::code

#pragma once

#include "core/typed_row.h"

// What stands around a typed grid, and is no part of it.
namespace parlor {

/// Drops a title, a greeting or a size above and below the rows, and the words beside a row.
void dropWordsAround(std::vector<TypedRow>& rows, const CellWords& words, int widest);

/// Drops a row that names the columns, and a first column that names the rows. Where a header has stated the
/// size, a run of digits is no reason to.
void dropLabels(std::vector<TypedRow>& rows, const CellWords& words, bool sizeStated);

} // namespace parlor

#pragma once

#include "core/grid.h"

class QAbstractScrollArea;

// For a view of square cells, whose scroll bars count device pixels.
namespace parlor::ui {

void fitScrollBars(QAbstractScrollArea& view, Size cells, int side);
/// With a cell to spare around it.
void scrollToCell(QAbstractScrollArea& view, Cell cell, int side);

} // namespace parlor::ui

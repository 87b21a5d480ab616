#pragma once

#include "core/grid.h"

#include <QStringList>

#include <functional>

namespace parlor::ui {

/// Words that only a screen reader would get need not be made without one.
bool screenReaderListens();

/// Has a screen reader say this. What one key or click announces is said together.
void announce(const QString& text);
void announce(const QStringList& texts);

/// The first few of the cells that a coach has marked.
void announceMarks(const std::vector<Cell>& cells, const std::function<QString(Cell)>& nameOf);

/// "column 4, row 7", counted from 1.
QString spokenPlace(Cell cell);

} // namespace parlor::ui

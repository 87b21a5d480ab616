#pragma once

#include "games/mines/rules/deal.h"

#include <QWidget>

#include <functional>

namespace parlor::mines {

/// `verb` is on the button that agrees.
void askForBoard(QWidget* parent, const QString& title, const QString& verb, const Board& current,
                 std::function<void(const Board&)> chosen);

/// `chosen` gets the side in pixels, or 0 for as large as fits.
void askForCellSize(QWidget* parent, int current, std::function<void(int)> chosen);

} // namespace parlor::mines

#pragma once

#include <QWidget>

namespace parlor::ui {

/// Moves the focus as Tab does, in the order in which `top` is laid out. Qt's own order is that of creation,
/// and it skips whatever lies between a page and the board that takes the page's focus.
bool moveFocusIn(QWidget* top, bool forward);
/// Whether it is `moveFocusIn` that is moving the focus just now.
bool isTabbing();

} // namespace parlor::ui

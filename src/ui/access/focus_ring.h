#pragma once

#include <QWidget>

namespace parlor::ui {

/// Outlines the widget while it has a focus that Tab gave it. For those that show none themselves.
void showFocusOn(QWidget* widget);

} // namespace parlor::ui

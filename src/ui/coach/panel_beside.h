#pragma once

#include "ui/coach/coach_panel.h"

namespace parlor::ui {

/// The board with the panel at its right, or below it in a narrow window. The board gets the focus.
QWidget* withPanelBeside(QWidget* board, CoachPanel* panel);

} // namespace parlor::ui

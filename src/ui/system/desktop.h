#pragma once

#include <QKeyEvent>

// All that the window knows of X11 and Wayland.
namespace parlor::ui {

/// Call before there is a QApplication. False if there is no display to open a window on.
bool prepareDisplay();

/// Call once there is a QApplication. Without it, X11 under load reports a held key's repeats as real
/// releases.
void distinguishKeyRepeats();

/// The Qt::Key that a US keyboard has in this key's place, for W, A, S, D and R. Any other letter gives
/// Qt::Key_unknown, and any other key itself.
int keyByPosition(const QKeyEvent& event);

} // namespace parlor::ui

#pragma once

#include <QKeyEvent>

// All that the window knows of X11 and Wayland.
namespace parlor::ui {

/// Call before there is a QApplication. False if there is no display to open a window on.
bool prepareDisplay();

/// Qt takes a scale only as it starts. True if the program must start again to get this one; the start that
/// follows answers false.
bool zoomNextStart(double zoom);
void forgetZoom();

/// Call once there is a QApplication. Without it, X11 under load reports a held key's repeats as real
/// releases.
void distinguishKeyRepeats();

/// The Qt::Key that a US keyboard has in this key's place. A key that is the same on all layouts gives
/// itself.
int keyByPosition(const QKeyEvent& event);
/// What the player's own layout has in the place of that key. Under Wayland it is known once the key was
/// pressed.
QString nameOfKeyAt(int usKey);

} // namespace parlor::ui

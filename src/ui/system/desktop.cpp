#include "ui/system/desktop.h"

#include <QGuiApplication>

#include <X11/XKBlib.h>

namespace parlor::ui {

bool prepareDisplay() {
    // All drawing is raster, and probing OpenGL costs start-up time and tens of megabytes.
    if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    const bool x11 = !qEnvironmentVariableIsEmpty("DISPLAY");
    const bool wayland = !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    const bool chosen = !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (wayland && !x11 && !chosen)
        qputenv("QT_QPA_PLATFORM", "wayland");
    return x11 || wayland || chosen;
}

void distinguishKeyRepeats() {
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>())
        XkbSetDetectableAutoRepeat(x11->display(), True, nullptr);
}

int keyByPosition(const QKeyEvent& event) {
    // X11 and Wayland both number keys as the kernel does, plus 8.
    switch (event.nativeScanCode()) {
    case 0: return event.key(); // Made by a program, with no place on a keyboard.
    case 25: return Qt::Key_W;
    case 27: return Qt::Key_R;
    case 38: return Qt::Key_A;
    case 39: return Qt::Key_S;
    case 40: return Qt::Key_D;
    default: return event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z ? Qt::Key_unknown : event.key();
    }
}

} // namespace parlor::ui

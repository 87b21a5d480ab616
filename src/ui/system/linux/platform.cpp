#include "ui/system/platform.h"

#include "ui/system/desktop/keyboard.h"
#include "ui/system/linux/desktop_setting.h"

#include <QGuiApplication>

#include <xkbcommon/xkbcommon.h>

#include <X11/XKBlib.h>

namespace parlor::ui {
namespace {

/// Qt's offscreen platform also offers the X11 interface, with no display behind it.
Display* x11Display() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? x11->display() : nullptr;
}

} // namespace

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

void prepareInput() {
    // Without this, X11 under load reports a held key's repeats as real releases.
    if (Display* display = x11Display())
        XkbSetDetectableAutoRepeat(display, True, nullptr);
}

/// X11 and Wayland both number keys as the kernel does, plus 8.
unsigned firstScanCode() {
    return 10;
}

char32_t characterAt(unsigned scanCode) {
    Display* display = x11Display();
    if (display == nullptr)
        return 0;
    XkbStateRec state{};
    XkbGetState(display, XkbUseCoreKbd, &state);
    return xkb_keysym_to_utf32(XkbKeycodeToKeysym(display, scanCode, state.group, 0));
}

void followSystem(QObject* owner, const SystemLook& known, const SystemListener& listener) {
    followPortal(owner, known, listener, QDBusConnection::sessionBus());
}

} // namespace parlor::ui

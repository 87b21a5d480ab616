#include "ui/system/platform.h"

#include "ui/system/linux/desktop_setting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <xkbcommon/xkbcommon.h>

#include <X11/XKBlib.h>

namespace parlor::ui {
namespace {

constexpr const char* scaleVariable = "QT_SCALE_FACTOR";
constexpr const char* unzoomedVariable = "PARLOR_UNZOOMED_SCALE";

// X11 and Wayland both number keys as the kernel does, plus 8. A space stands for a key such as Tab or Shift.
constexpr std::size_t firstCode = 10;
constexpr std::string_view usKeys = R"(1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";

std::array<int, usKeys.size()>& seenKeys() {
    static std::array<int, usKeys.size()> keys{};
    return keys;
}

/// Qt's offscreen platform also offers the X11 interface, with no display behind it.
Display* x11Display() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? x11->display() : nullptr;
}

} // namespace

bool runsInBrowser() {
    return false;
}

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

bool zoomNextStart(double zoom) {
    if (zoom == 1 || qEnvironmentVariableIsSet(unzoomedVariable))
        return false;
    const double own = qgetenv(scaleVariable).toDouble();
    const double unzoomed = own > 0 ? own : 1;
    qputenv(unzoomedVariable, QByteArray::number(unzoomed));
    qputenv(scaleVariable, QByteArray::number(unzoomed * zoom));
    return true;
}

void forgetZoom() {
    if (qEnvironmentVariableIsSet(unzoomedVariable))
        qputenv(scaleVariable, qgetenv(unzoomedVariable));
    qunsetenv(unzoomedVariable);
}

void prepareInput() {
    // Without this, X11 under load reports a held key's repeats as real releases.
    if (Display* display = x11Display())
        XkbSetDetectableAutoRepeat(display, True, nullptr);
}

int keyByPosition(const QKeyEvent& event) {
    const std::size_t place = event.nativeScanCode() - firstCode;
    if (place >= usKeys.size() || usKeys[place] == ' ')
        return event.key();
    seenKeys()[place] = event.key();
    return usKeys[place];
}

QString nameOfKeyAt(int usKey) {
    const std::size_t place =
        usKey > ' ' && usKey < 0x7F ? usKeys.find(static_cast<char>(usKey)) : std::string_view::npos;
    if (place == std::string_view::npos)
        return QKeySequence(usKey).toString(QKeySequence::NativeText);
    if (Display* display = x11Display()) {
        XkbStateRec state{};
        XkbGetState(display, XkbUseCoreKbd, &state);
        if (const char32_t character =
                xkb_keysym_to_utf32(XkbKeycodeToKeysym(display, place + firstCode, state.group, 0));
            character > ' ')
            return QString::fromUcs4(&character, 1).toUpper();
    }
    return QKeySequence(seenKeys()[place] != 0 ? seenKeys()[place] : usKey)
        .toString(QKeySequence::NativeText);
}

QKeySequence usableShortcut(const QKeySequence& shortcut) {
    return shortcut;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a browser keeps it for later.
void readClipboard(QObject* /*owner*/, std::function<void(const QMimeData&)> read) {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    content != nullptr ? read(*content) : read(QMimeData());
}

std::optional<std::string> linkTo(const std::string& /*word*/) {
    return std::nullopt;
}

void followSystem(QObject* owner, const SystemLook& known, const SystemListener& listener) {
    followPortal(owner, known, listener, QDBusConnection::sessionBus());
}

} // namespace parlor::ui

#include "ui/system/platform.h"

#include "ui/system/desktop/keyboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace parlor::ui {
namespace {

constexpr const char* scaleVariable = "QT_SCALE_FACTOR";
constexpr const char* unzoomedVariable = "PARLOR_UNZOOMED_SCALE";

// In the order of their scan codes. A space stands for a key such as Tab or Shift.
constexpr std::string_view usKeys = R"(1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";

std::array<int, usKeys.size()>& seenKeys() {
    static std::array<int, usKeys.size()> keys{};
    return keys;
}

} // namespace

bool runsInBrowser() {
    return false;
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

int keyByPosition(const QKeyEvent& event) {
    const std::size_t place = event.nativeScanCode() - firstScanCode();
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
    if (const char32_t character = characterAt(place + firstScanCode()); character > ' ')
        return QString::fromUcs4(&character, 1).toUpper();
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

} // namespace parlor::ui

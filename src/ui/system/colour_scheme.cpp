#include "ui/system/colour_scheme.h"

#include <QDBusMessage>

namespace parlor::ui {
namespace {

const char* const portal = "org.freedesktop.portal.Desktop";
const char* const portalPath = "/org/freedesktop/portal/desktop";
const char* const settings = "org.freedesktop.portal.Settings";
const char* const appearanceGroup = "org.freedesktop.appearance";
const char* const schemeKey = "color-scheme";
constexpr unsigned prefersDark = 1;

} // namespace

ColourScheme::ColourScheme(QObject* parent, QDBusConnection bus, std::function<void(bool dark)> changed)
    : QObject(parent), changed_(std::move(changed)) {
    qRegisterMetaType<QDBusVariant>(); // Qt finds the slots' argument types by name.
    // No sender is named, since Qt would block to look its owner up.
    bus.connect({}, portalPath, settings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(portal, portalPath, settings, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(question, this, SLOT(takeValue(QDBusVariant)));
}

void ColourScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey)
        takeValue(value);
}

void ColourScheme::takeValue(const QDBusVariant& value) {
    QVariant inner = value.variant();
    if (inner.canConvert<QDBusVariant>()) // Read wraps its answer twice.
        inner = inner.value<QDBusVariant>().variant();
    changed_(inner.toUInt() == prefersDark);
}

} // namespace parlor::ui

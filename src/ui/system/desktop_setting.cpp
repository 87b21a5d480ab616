#include "ui/system/desktop_setting.h"

#include <QDBusMessage>
#include <QGuiApplication>

namespace parlor::ui {
namespace {

const char* const portal = "org.freedesktop.portal.Desktop";
const char* const portalPath = "/org/freedesktop/portal/desktop";
const char* const settings = "org.freedesktop.portal.Settings";

} // namespace

DesktopSetting::DesktopSetting(QObject* parent, QDBusConnection bus, QString group, QString key,
                               std::function<void(const QVariant&)> changed)
    : QObject(parent), group_(std::move(group)), key_(std::move(key)), changed_(std::move(changed)) {
    qRegisterMetaType<QDBusVariant>(); // Qt finds the slots' argument types by name.
    // No sender is named, since Qt would block to look its owner up.
    bus.connect({}, portalPath, settings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(portal, portalPath, settings, "Read");
    question << group_ << key_;
    bus.callWithCallback(question, this, SLOT(takeValue(QDBusVariant)));
}

void DesktopSetting::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == group_ && key == key_)
        takeValue(value);
}

void DesktopSetting::takeValue(const QDBusVariant& value) {
    QVariant inner = value.variant();
    if (inner.canConvert<QDBusVariant>()) // Read wraps its answer twice.
        inner = inner.value<QDBusVariant>().variant();
    changed_(inner);
}

void followColourScheme(QObject* owner, std::function<void(bool dark)> changed, const QDBusConnection& bus) {
    constexpr unsigned prefersDark = 1;
    new DesktopSetting(
        owner, bus, "org.freedesktop.appearance", "color-scheme",
        [changed = std::move(changed)](const QVariant& value) { changed(value.toUInt() == prefersDark); });
}

void followTextScale(QObject* owner, std::function<void(double factor)> changed, const QDBusConnection& bus) {
    if (QGuiApplication::platformName() == "xcb")
        changed(1);
    else
        new DesktopSetting(
            owner, bus, "org.gnome.desktop.interface", "text-scaling-factor",
            [changed = std::move(changed)](const QVariant& value) { changed(value.toDouble()); });
}

} // namespace parlor::ui

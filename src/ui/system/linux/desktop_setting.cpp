#include "ui/system/linux/desktop_setting.h"

#include <QDBusMessage>
#include <QGuiApplication>

#include <memory>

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

void followPortal(QObject* owner, const SystemLook& known, const SystemListener& listener,
                  const QDBusConnection& bus) {
    const char* const appearance = "org.freedesktop.appearance";
    const char* const gnome = "org.gnome.desktop.interface";
    const auto look = std::make_shared<SystemLook>(known);
    const auto follow = [&](const char* group, const char* key, bool SystemLook::*part, unsigned whenSet) {
        new DesktopSetting(owner, bus, group, key, [=, changed = listener.look](const QVariant& value) {
            (*look).*part = value.toUInt() == whenSet;
            changed(*look);
        });
    };
    follow(appearance, "color-scheme", &SystemLook::dark, 1);
    follow(appearance, "contrast", &SystemLook::highContrast, 1);
    // Older portals have only GNOME's setting. Where there are both, the later answer counts.
    follow(gnome, "enable-animations", &SystemLook::reducedMotion, 0);
    follow(appearance, "reduced-motion", &SystemLook::reducedMotion, 1);
    if (QGuiApplication::platformName() == "xcb")
        listener.textScale(1);
    else
        new DesktopSetting(
            owner, bus, gnome, "text-scaling-factor",
            [changed = listener.textScale](const QVariant& value) { changed(value.toDouble()); });
}

} // namespace parlor::ui

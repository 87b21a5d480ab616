#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QObject>

#include <functional>

namespace parlor::ui {

/// Asks the settings portal for one value, without waiting, and follows its changes.
class DesktopSetting : public QObject {
    Q_OBJECT

public:
    DesktopSetting(QObject* parent, QDBusConnection bus, QString group, QString key,
                   std::function<void(const QVariant&)> changed);

private Q_SLOTS:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeValue(const QDBusVariant& value);

private:
    QString group_;
    QString key_;
    std::function<void(const QVariant&)> changed_;
};

// Each goes on for as long as `owner` lives.
void followColourScheme(QObject* owner, std::function<void(bool dark)> changed,
                        const QDBusConnection& bus = QDBusConnection::sessionBus());
/// GNOME's Large Text. Under X11 it is part of the screen's resolution, and `changed` is told 1.
void followTextScale(QObject* owner, std::function<void(double factor)> changed,
                     const QDBusConnection& bus = QDBusConnection::sessionBus());

} // namespace parlor::ui

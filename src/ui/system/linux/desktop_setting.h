#pragma once

#include "ui/system/platform.h"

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

void followPortal(QObject* owner, const SystemLook& known, const SystemListener& listener,
                  const QDBusConnection& bus);

} // namespace parlor::ui

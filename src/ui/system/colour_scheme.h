#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QObject>

#include <functional>

namespace parlor::ui {

/// Asks the settings portal whether the desktop is dark, without waiting, and follows its changes.
class ColourScheme : public QObject {
    Q_OBJECT

public:
    ColourScheme(QObject* parent, QDBusConnection bus, std::function<void(bool dark)> changed);

private Q_SLOTS:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeValue(const QDBusVariant& value);

private:
    std::function<void(bool dark)> changed_;
};

} // namespace parlor::ui

#include "core/text.h"
#include "support/process.h"
#include "support/window.h"
#include "ui/system/linux/desktop_setting.h"

#include <QDBusMessage>
#include <QDBusVirtualObject>

namespace parlor::ui {
namespace {

class DarkPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const QVariant dark = QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))));
        return message.member() == "Read" && message.arguments().last() == "color-scheme" &&
               bus.send(message.createReply(dark));
    }
};

TEST(DesktopSetting, AsksThePortalAndFollowsItsChanges) {
    const test::Process daemon({"dbus-daemon", "--session", "--nofork", "--print-address"});
    ASSERT_TRUE(test::eventually([&] { return daemon.outSoFar().ends_with('\n'); }));
    const QString address = qtext(trimmed(daemon.outSoFar()));
    QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
    DarkPortal portal;
    ASSERT_TRUE(desktop.registerService("org.freedesktop.portal.Desktop"));
    desktop.registerVirtualObject("/org/freedesktop/portal/desktop", &portal);

    std::vector<SystemLook> answers;
    std::vector<double> scales;
    QObject owner;
    const QDBusConnection own = QDBusConnection::connectToBus(address, "parlor");
    followPortal(&owner, {},
                 {.look = [&](const SystemLook& look) { answers.push_back(look); },
                  .textScale = [&](double factor) { scales.push_back(factor); }},
                 own);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !answers.empty(); }, 30'000));
    for (const auto& [key, value] :
         {std::pair{"accent", 1U}, {"contrast", 1U}, {"color-scheme", 2U}, {"reduced-motion", 1U}})
        desktop.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                "org.freedesktop.portal.Settings", "SettingChanged")
                     << QString("org.freedesktop.appearance") << QString(key)
                     << QVariant::fromValue(QDBusVariant(value)));
    ASSERT_TRUE(QTest::qWaitFor([&] { return answers.size() > 3; }, 30'000));
    EXPECT_THAT(answers, testing::ElementsAre(SystemLook{true, false, false}, SystemLook{true, true, false},
                                              SystemLook{false, true, false}, SystemLook{false, true, true}));
    desktop.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                            "org.freedesktop.portal.Settings", "SettingChanged")
                 << QString("org.gnome.desktop.interface") << QString("text-scaling-factor")
                 << QVariant::fromValue(QDBusVariant(1.25)));
    ASSERT_TRUE(QTest::qWaitFor([&] { return !scales.empty(); }, 30'000));
    EXPECT_THAT(scales, testing::ElementsAre(1.25));
}

} // namespace
} // namespace parlor::ui

#include "core/text.h"
#include "support/process.h"
#include "support/window.h"
#include "ui/system/colour_scheme.h"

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

TEST(ColourScheme, AsksThePortalAndFollowsItsChanges) {
    const test::Process daemon({"dbus-daemon", "--session", "--nofork", "--print-address"});
    ASSERT_TRUE(test::eventually([&] { return daemon.outSoFar().ends_with('\n'); }));
    const QString address = qtext(trimmed(daemon.outSoFar()));
    QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
    DarkPortal portal;
    ASSERT_TRUE(desktop.registerService("org.freedesktop.portal.Desktop"));
    desktop.registerVirtualObject("/org/freedesktop/portal/desktop", &portal);

    std::vector<bool> answers;
    const ColourScheme scheme(nullptr, QDBusConnection::connectToBus(address, "parlor"),
                              [&](bool dark) { answers.push_back(dark); });
    ASSERT_TRUE(QTest::qWaitFor([&] { return !answers.empty(); }, 30'000));
    for (const auto& [key, value] : {std::pair{"contrast", 1U}, {"color-scheme", 2U}})
        desktop.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                "org.freedesktop.portal.Settings", "SettingChanged")
                     << QString("org.freedesktop.appearance") << QString(key)
                     << QVariant::fromValue(QDBusVariant(value)));
    ASSERT_TRUE(QTest::qWaitFor([&] { return answers.size() > 1; }, 30'000));
    EXPECT_THAT(answers, testing::ElementsAre(true, false));
}

} // namespace
} // namespace parlor::ui

#include "support/window.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QWindow>

void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace parlor::test {
namespace {

QString plain(QString text) {
    return text.remove('&').section('\t', 0, 0);
}

} // namespace

void processPendingEvents() {
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QImage pictureOf(QWidget* widget, QRectF area) {
    return widget->grab(area.isNull() ? widget->rect() : area.toRect()).toImage();
}

PaintCounter::PaintCounter() {
    qApp->installEventFilter(this);
}

bool PaintCounter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint)
        ++counts[watched];
    return false;
}

void WindowTest::restart() {
    if (window)
        window->close();
    window.reset();
    store.reset();
    qputenv("PARLOR_DATA_DIR", data.path().c_str());
    store = std::make_unique<store::Store>(data.path());
    window = std::make_unique<app::Window>(
        *store, app::WindowEnvironment{ui::Output::None, [this] { return now; }, [this] { return seed; },
                                       [this] { return today; }});
    window->show();
    window->activateWindow();
    processPendingEvents();
}

void WindowTest::pass(int milliseconds) {
    now += Milliseconds(milliseconds);
    QTest::qSleep(18); // Longer than a frame, so that each frame's timer is due.
    processPendingEvents();
}

QWidget* WindowTest::front() const {
    QWidget* top = window.get();
    for (QDialog* dialog : window->findChildren<QDialog*>())
        if (dialog->isVisible())
            top = dialog;
    // A window manager would hand the focus back when a dialog closes.
    if (!top->isActiveWindow() || QGuiApplication::focusWindow() != top->windowHandle()) {
        top->activateWindow();
        processPendingEvents();
    }
    return top;
}

void WindowTest::press(int key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(front()->windowHandle(), static_cast<Qt::Key>(key), modifiers);
    processPendingEvents();
}

void WindowTest::type(const std::string& text) const {
    for (const char character : text)
        QTest::keyClick(front()->windowHandle(), character);
    processPendingEvents();
}

void WindowTest::hold(int key) const {
    QTest::keyPress(front()->windowHandle(), static_cast<Qt::Key>(key));
}

void WindowTest::letGo(int key) const {
    QTest::keyRelease(front()->windowHandle(), static_cast<Qt::Key>(key));
}

void WindowTest::mouse(QTest::MouseAction action, QWidget* widget, QPointF at, Qt::MouseButton button) {
    QTest::mouseEvent(action, widget->window()->windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : button, {},
                      widget->mapTo(widget->window(), at.toPoint()));
    processPendingEvents();
}

QAbstractButton* WindowTest::button(const QString& name) const {
    QAbstractButton* found = nullptr;
    for (QAbstractButton* each : front()->findChildren<QAbstractButton*>())
        if (each->isVisible() && (plain(each->text()) == name || each->accessibleName() == name) &&
            found == nullptr)
            found = each;
    return found;
}

void WindowTest::clickButton(const QString& name) const {
    QAbstractButton* target = button(name);
    ASSERT_NE(target, nullptr) << name.toStdString();
    for (QWidget* outer = target; outer != nullptr; outer = outer->parentWidget())
        if (auto* scroller = qobject_cast<QScrollArea*>(outer))
            scroller->ensureWidgetVisible(target, 0, 0);
    mouse(QTest::MouseClick, target, target->rect().center());
}

QAction* WindowTest::menuAction(const QString& text) const {
    QList<QAction*> actions = window->menuBar()->actions();
    for (qsizetype index = 0; index < actions.size(); ++index) {
        if (actions[index]->menu() != nullptr)
            actions += actions[index]->menu()->actions();
        else if (plain(actions[index]->text()) == text)
            return actions[index];
    }
    return nullptr;
}

void WindowTest::chooseInMenu(const QString& text) const {
    ASSERT_NE(menuAction(text), nullptr) << text.toStdString();
    menuAction(text)->trigger();
    processPendingEvents();
}

std::string WindowTest::shownText() const {
    std::string text;
    QWidget* top = front();
    for (const QLabel* label : top->findChildren<QLabel*>())
        if (label->isVisible() && label->window() == top)
            text += label->text().toStdString() + '\n';
    return text;
}

float WindowTest::listen(double seconds) const {
    std::vector<audio::Frame> frames(static_cast<std::size_t>(seconds * audio::sampleRate));
    window->sound().mixer().render(frames);
    return std::ranges::max(frames, {}, &audio::Frame::left).left;
}

std::vector<float> WindowTest::effectOf(const std::function<void()>& action) const {
    window->sound().setVolume(ui::Channel::Music, 0);
    window->sound().silence();
    listen(0.2);
    action();
    std::vector<audio::Frame> frames(audio::sampleRate);
    window->sound().mixer().render(frames);
    std::vector<float> samples;
    std::ranges::transform(frames, std::back_inserter(samples), &audio::Frame::left);
    return samples;
}

} // namespace parlor::test

int main(int count, char** arguments) {
    const parlor::test::TempFolder folder;
    const std::string screens = folder.write(
        "screens.json",
        R"({"screens": [{"name": "test", "x": 0, "y": 0, "width": 3840, "height": 2160, "logicalDpi": 96, "logicalBaseDpi": 96}]})");
    qputenv("QT_QPA_PLATFORM", QByteArray::fromStdString("offscreen:configfile=" + screens));
    qputenv("XDG_CONFIG_HOME", folder.path().c_str());
    qputenv("XDG_RUNTIME_DIR", folder.path().c_str());
    testing::InitGoogleMock(&count, arguments);
    const QApplication application(count, arguments);
    return RUN_ALL_TESTS();
}

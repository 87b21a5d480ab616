#pragma once

#include "app/window.h"
#include "support/files.h"
#include "support/game_handle.h"

#include <QTest>

#include <gmock/gmock.h>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
void PrintTo(const QString& text, std::ostream* out);

namespace parlor::test {

/// The whole window, off screen, with a clock and seeds that the test sets. Input goes in at the window,
/// so it takes the same way as a player's: shortcuts, focus and all.
class WindowTest : public testing::Test {
protected:
    WindowTest() { restart(); }

    /// Closes the program and starts it again on the same data.
    void restart();
    /// Moves the clock, and lets running animations see it.
    void pass(int milliseconds);

    void press(int key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const std::string& text) const;
    void hold(int key) const;
    void letGo(int key) const;
    static void mouse(QTest::MouseAction action, QWidget* widget, QPointF at,
                      Qt::MouseButton button = Qt::LeftButton);
    void clickButton(const QString& name) const;
    void chooseInMenu(const QString& text) const;

    /// The topmost dialog, or else the window.
    QWidget* front() const;
    /// By its text or accessible name. Null if none is showing.
    QAbstractButton* button(const QString& name) const;
    QAction* menuAction(const QString& text) const;
    /// Every label that is showing in front, a line each.
    std::string shownText() const;
    /// The loudest sample of the next stretch of sound.
    float listen(double seconds) const;
    /// The next second of sound, with the music turned off.
    std::vector<float> effectOf(const std::function<void()>& action) const;

    template <class Widget>
    Widget* shown() const {
        for (QWidget* widget : front()->findChildren<QWidget*>())
            if (auto* wanted = dynamic_cast<Widget*>(widget); wanted != nullptr && wanted->isVisible())
                return wanted;
        return nullptr;
    }

    TempFolder data;
    Instant now{};
    Seed seed = 1;
    Day today = *parseDay("2026-03-01");
    std::unique_ptr<store::Store> store;
    std::unique_ptr<app::Window> window;
    MinesHandle minesPage{[this] { return window.get(); }};
    BubblesHandle bubblesPage{[this] { return window.get(); }};
    CodeHandle codePage{[this] { return window.get(); }};
    MiceHandle micePage{[this] { return window.get(); }};
};

void processPendingEvents();
QImage pictureOf(QWidget* widget, QRectF area = {});

/// Counts the paint events of every widget while it lives.
class PaintCounter : public QObject {
public:
    PaintCounter();
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::map<QObject*, int> counts;
};

} // namespace parlor::test

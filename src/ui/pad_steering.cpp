#include "ui/pad_steering.h"

#include "ui/system/platform.h"
#include "ui/widgets/panel.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>

namespace parlor::ui {
namespace {

QWidget* receiver() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget()
                                                  : QApplication::activeWindow();
}

/// True if a widget took it.
bool send(int key, Qt::KeyboardModifiers modifiers = {}) {
    const QPointer<QWidget> widget = receiver();
    QKeyEvent down(QEvent::KeyPress, key, modifiers);
    QKeyEvent up(QEvent::KeyRelease, key, modifiers);
    widget->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    const bool taken = QApplication::sendEvent(widget, &down) && down.isAccepted();
    if (widget)
        QApplication::sendEvent(widget, &up);
    return taken;
}

/// A key that a program makes is no shortcut, so the action has to be looked for.
bool triggerShortcut(const QKeySequence& keys) {
    QWidget* window = QApplication::activeWindow();
    if (QApplication::activePopupWidget() != nullptr || window == nullptr)
        return false;
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (!widget->isVisible() && (qobject_cast<const QMenu*>(widget) == nullptr ||
                                     qobject_cast<QMenuBar*>(widget->parent()) == nullptr))
            continue;
        for (QAction* action : widget->actions()) {
            if (action->isEnabled() && action->isVisible() && action->shortcuts().contains(keys)) {
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

bool stroke(Qt::Key key) {
    return triggerShortcut(key) || send(key);
}

void confirm() {
    QWidget* widget = receiver();
    if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
        button->animateClick();
        return;
    }
    const bool wantsEnter =
        qobject_cast<QMenu*>(widget) != nullptr || qobject_cast<QMenuBar*>(widget) != nullptr ||
        qobject_cast<QLineEdit*>(widget) != nullptr || qobject_cast<QAbstractItemView*>(widget) != nullptr ||
        dynamic_cast<Panel*>(widget) != nullptr;
    if (wantsEnter || !stroke(Qt::Key_Space))
        stroke(Qt::Key_Return);
}

void openMenuBar() {
    if (const auto* window = qobject_cast<QMainWindow*>(QApplication::activeWindow()))
        window->menuBar()->setActiveAction(window->menuBar()->actions().first());
}

} // namespace

PadSteering::PadSteering() {
    repeats_.callOnTimeout([this] {
        repeats_.setInterval(110);
        dynamic_cast<PadTaker*>(receiver()) != nullptr ? repeats_.stop() : press(repeating_);
    });
}

void PadSteering::steer(PadButton button, bool down) {
    if (button == repeating_)
        repeats_.stop();
    if (auto* taker = dynamic_cast<PadTaker*>(receiver());
        (taker != nullptr && taker->takePad(button, down)) || !down)
        return;
    if (button <= PadButton::Down) {
        repeating_ = button;
        repeats_.start(400);
    }
    press(button);
}

void PadSteering::press(PadButton button) {
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    if (receiver() == nullptr)
        return;
    const bool backward =
        button == PadButton::Left || button == PadButton::Up || button == PadButton::Previous;
    const auto moveFocus = [backward] {
        backward ? send(Qt::Key_Backtab, Qt::ShiftModifier) : send(Qt::Key_Tab);
    };
    switch (button) {
    case PadButton::South: confirm(); break;
    case PadButton::East:
        if (!stroke(Qt::Key_Escape))
            triggerShortcut(usableShortcut(Qt::CTRL | Qt::Key_W));
        break;
    case PadButton::West: stroke(Qt::Key_F); break;
    case PadButton::North: stroke(Qt::Key_H); break;
    case PadButton::Start:
        if (!triggerShortcut(Qt::Key_Pause) && !stroke(Qt::Key_Escape))
            stroke(Qt::Key_Return);
        break;
    case PadButton::Select: openMenuBar(); break;
    case PadButton::Previous:
    case PadButton::Next: moveFocus(); break;
    default:
        if (!stroke(arrows.at(static_cast<std::size_t>(button))))
            moveFocus();
    }
}

} // namespace parlor::ui

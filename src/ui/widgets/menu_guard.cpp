#include "ui/widgets/menu_guard.h"

#include <QCoreApplication>
#include <QMenu>

namespace parlor::ui {

ClosedMenuGuard::ClosedMenuGuard(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool ClosedMenuGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto* menu = qobject_cast<QMenu*>(watched);
    return menu != nullptr && !menu->isVisible();
}

} // namespace parlor::ui

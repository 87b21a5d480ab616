#include "ui/access/tab_order.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QLayout>
#include <QScopedValueRollback>

namespace parlor::ui {
namespace {

bool tabbing = false;

void addWidgetsOf(const QLayout* layout, QList<QWidget*>& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget())
            widgets += widget;
        else
            addWidgetsOf(layout->itemAt(index)->layout(), widgets);
    }
}

void addInOrder(QWidget* widget, QList<QWidget*>& all) {
    all += widget;
    QList<QWidget*> children;
    addWidgetsOf(widget->layout(), children);
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!children.contains(child))
            children += child;
    for (QWidget* child : children)
        if (child->isVisible() && !child->isWindow())
            addInOrder(child, all);
}

bool isStop(const QWidget* widget) {
    // A row of choices is one stop, in which the arrows move.
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
        button != nullptr && button->group() != nullptr && button->group()->checkedButton() != nullptr)
        return button->isChecked();
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
}

} // namespace

bool moveFocusIn(QWidget* top, bool forward) {
    QList<QWidget*> all;
    addInOrder(top, all);
    if (!forward)
        std::ranges::reverse(all);
    std::ranges::rotate(all, all.begin() + (all.indexOf(top->focusWidget()) + 1));
    const auto next =
        std::ranges::find_if(all, [](const QWidget* each) { return each->isEnabled() && isStop(each); });
    if (next == all.end())
        return false;
    top->setAttribute(Qt::WA_KeyboardFocusChange);
    const QScopedValueRollback moving(tabbing, true);
    (*next)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

bool isTabbing() {
    return tabbing;
}

} // namespace parlor::ui

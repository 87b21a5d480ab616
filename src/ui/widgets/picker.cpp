#include "ui/widgets/picker.h"

#include "ui/look/controls.h"

#include <QMenu>

namespace parlor::ui {

Picker::Picker(const QStringList& texts, int chosen) {
    setProperty(roleProperty, static_cast<int>(Role::Normal));
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    for (int index = 0; index < texts.size(); ++index)
        menu()->addAction(makeAction(this, QString(texts[index]).replace('&', "&&"), {}, [this, index] {
            choose(index);
            if (changed_)
                changed_();
        }));
    choose(chosen);
}

void Picker::choose(int index) {
    chosen_ = index;
    setText(menu()->actions().at(index)->text());
}

} // namespace parlor::ui

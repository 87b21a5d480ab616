#include "ui/widgets/choices.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace parlor::ui {

Choices::Choices(const QStringList& texts, int columns) : group_(new QButtonGroup(this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(gap);
    for (int index = 0; index < texts.size(); ++index) {
        QPushButton* button = makeButton(texts[index], Role::Normal, {});
        button->setCheckable(true);
        button->setAutoDefault(false);
        group_->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
}

int Choices::chosen() const {
    return group_->checkedId();
}

void Choices::choose(int index) {
    group_->button(index)->setChecked(true);
}

void Choices::setTexts(const QStringList& texts) {
    for (int index = 0; index < texts.size(); ++index)
        group_->button(index)->setText(texts[index]);
}

void Choices::onChange(Handler changed) {
    connect(group_, &QButtonGroup::idToggled, this, [changed = std::move(changed)](int, bool on) {
        if (on)
            changed();
    });
}

} // namespace parlor::ui

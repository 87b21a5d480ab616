#include "ui/widgets/choices.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QMenu>

namespace parlor::ui {

Choices::Choices(const QStringList& texts, int columns) : group_(new QButtonGroup(this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(isCompact() ? gap / 2 : gap);
    for (int index = 0; index < texts.size(); ++index) {
        QPushButton* button = makeButton(texts[index], Role::Normal, {});
        button->setCheckable(true);
        button->setAutoDefault(false);
        group_->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
}

void Choices::foldIntoMenu() {
    QPushButton* picker = makeMenuButton({});
    for (QAbstractButton* button : group_->buttons()) {
        picker->menu()->addAction(
            makeAction(picker, button->text(), {}, [button] { button->setChecked(true); }));
        foldAway(static_cast<QPushButton*>(button), Fold::WhenCompact);
    }
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(picker, 0, 0, 1, grid->columnCount());
    const auto showChoice = [this, picker] { picker->setText(group_->checkedButton()->text()); };
    showChoice();
    onChange(showChoice);
    followWindowSize(this, [picker] { picker->setVisible(isCompact()); });
}

void Choices::keepNaturalWidths() {
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->setSpacing(gap / 2);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 0);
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

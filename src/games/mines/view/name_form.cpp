#include "games/mines/view/name_form.h"

#include "ui/input.h"

#include <QLineEdit>

namespace parlor::mines {

using namespace ui;

NameForm::NameForm(const QString& lastName, std::function<void(std::optional<QString>)> answered)
    : edit_(new QLineEdit(lastName)), answered_(std::move(answered)) {
    constexpr int longestName = 40;
    edit_->setMaxLength(longestName);
    edit_->setPlaceholderText(qsay("Your name"));
    edit_->setAccessibleName(qsay("Your name"));
    edit_->setTextMargins(gap, 0, gap, 0);
    edit_->selectAll();

    QBoxLayout* buttons = makeRow(gap);
    buttons->addWidget(makeButton(qsay("Cancel"), Role::Normal, [this] { answered_(std::nullopt); }));
    buttons->addWidget(makeButton(qsay("OK"), Role::Primary, [this] { answered_(name()); }));
    QBoxLayout* column = makeColumn(gap);
    column->addWidget(edit_);
    column->addLayout(buttons);
    setLayout(column);
    setFocusProxy(edit_);
    setAccessibleName(qsay("Type your name for the Hall of Fame, and press Enter"));
}

QString NameForm::name() const {
    const QString typed = edit_->text().simplified();
    return typed.isEmpty() ? qsay("Anonymous") : typed;
}

void NameForm::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event))
        answered_(name());
    else if (event->key() == Qt::Key_Escape)
        answered_(std::nullopt);
    else
        event->ignore();
}

} // namespace parlor::mines

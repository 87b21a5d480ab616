#include "ui/widgets/dialog.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace parlor::ui {

Dialog::Dialog(QWidget* parent, const QString& title)
    : QDialog(parent), body_(makeColumn(2 * gap)), buttons_(makeRow(gap)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QBoxLayout* layout = makeColumn(2 * gap);
    layout->setContentsMargins(3 * gap, 3 * gap, 3 * gap, 3 * gap);
    setLayout(layout);
    layout->addWidget(makeLabel(title, 20, Weight::Bold));
    layout->addLayout(body_, 1);
    layout->addSpacing(gap);
    layout->addLayout(buttons_);
    buttons_->addStretch();
    buttons_->addSpacing(2 * gap);
}

QPushButton* Dialog::addButton(const QString& text, Role role, Handler clicked) {
    QPushButton* button = makeButton(text, role, std::move(clicked));
    button->setMinimumWidth(std::max(11 * gap, button->sizeHint().width()));
    buttons_->addWidget(button);
    if (role == Role::Primary) {
        button->setDefault(true);
        button->setFocus();
    }
    return button;
}

QPushButton* Dialog::addSideButton(const QString& text, Handler clicked) {
    QPushButton* button = makeButton(text, Role::Normal, std::move(clicked));
    buttons_->insertWidget(0, button);
    return button;
}

void Dialog::addCancelAndConfirm(const QString& confirm) {
    addButton(qsay("Cancel"), Role::Normal, [this] { reject(); });
    addButton(confirm, Role::Primary, [this] { accept(); });
}

void Dialog::keepFilled(Handler fill) {
    fill_ = std::move(fill);
    fill_();
}

void refreshDialogs(const QWidget* parent) {
    for (QObject* child : parent->children())
        if (const auto* dialog = dynamic_cast<Dialog*>(child); dialog != nullptr && dialog->fill_)
            dialog->fill_();
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), currentLook().card);
}

void showDialog(Dialog* dialog) {
    for (QDialog* other : dialog->parentWidget()->findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        if (other != dialog)
            other->reject();
    dialog->show();
}

void ask(QWidget* parent, const QString& title, const QString& text, const QString& confirm,
         Handler confirmed) {
    auto* dialog = new Dialog(parent, title);
    dialog->setAccessibleDescription(text);
    dialog->body()->addWidget(makeParagraph(text, Tone::Plain));
    dialog->addButton(qsay("Cancel"), Role::Normal, [dialog] { dialog->reject(); })->setObjectName("cancel");
    dialog->addButton(confirm, Role::Primary, [dialog] { dialog->accept(); });
    // Each question is about losing something, so a stray Enter must not agree.
    dialog->findChild<QPushButton*>("cancel")->setFocus();
    dialog->setMinimumWidth(48 * gap);
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(confirmed));
    dialog->open();
    dialog->setAttribute(Qt::WA_KeyboardFocusChange); // The ring shows what Enter does.
}

void chooseFile(QWidget* parent, FileUse use, const QString& title, const QString& filter,
                const QString& suggestion, std::function<void(const std::string& path)> chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter + ";;" + qsay("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(use == FileUse::Open ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setFileMode(use == FileUse::Open ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->selectFile(suggestion);
    // A name with no ending gets that of the chosen kind.
    const auto endAs = [dialog](const QString& kind) {
        dialog->setDefaultSuffix(kind.section("*.", 1, 1).section(QRegularExpression("[ )]"), 0, 0));
    };
    if (use == FileUse::Save) {
        endAs(dialog->nameFilters().first());
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, endAs);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen = std::move(chosen)](const QString& path) { chosen(path.toStdString()); });
    dialog->open();
}

} // namespace parlor::ui

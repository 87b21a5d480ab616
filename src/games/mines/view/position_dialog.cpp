#include "games/mines/view/position_dialog.h"

#include "core/error.h"
#include "ui/widgets/dialog.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace parlor::mines {

using namespace ui;

void askForPosition(QWidget* parent, const QString& current, std::function<void(const std::string&)> open) {
    auto* dialog = new Dialog(parent, qsay("Type a position"));
    auto* edit = new QPlainTextEdit(current);
    QFont type = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    type.setPixelSize(14);
    type.setLetterSpacing(QFont::AbsoluteSpacing, 4);
    edit->setFont(type);
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit->setTabChangesFocus(true);
    edit->setAccessibleName(qsay("Position"));
    edit->setMinimumHeight((isCompact() ? 20 : 38) * gap);
    dialog->setPreferredWidth(62 * gap);
    QLabel* error = makeParagraph({}, Tone::Danger);
    error->hide();
    dialog->body()->addWidget(makeParagraph(qsay(
        "First width×height×mines, such as 9x9x10. Then the rows: 0 to 8, H for covered, F for a flag.")));
    dialog->body()->addWidget(edit, 1);
    dialog->body()->addWidget(error);
    dialog->addButton(qsay("Cancel"), Role::Normal, [dialog] { dialog->reject(); });
    dialog->addButton(qsay("Open"), Role::Primary, [=, open = std::move(open)] {
        try {
            open(edit->toPlainText().toStdString());
            dialog->accept();
        } catch (const InputError& refusal) {
            error->setText(qtext(refusal.what()));
            error->show();
        }
    });
    edit->setFocus();
    dialog->open();
}

} // namespace parlor::mines

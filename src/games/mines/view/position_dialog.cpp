#include "games/mines/view/position_dialog.h"

#include "core/error.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/number_row.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace parlor::mines {

using namespace ui;

namespace {

/// The dialog stays if `open` throws InputError, and shows why.
void addOpenButtons(Dialog* dialog, Handler open) {
    QLabel* error = makeParagraph({}, Tone::Danger);
    error->hide();
    dialog->body()->addWidget(error);
    dialog->addButton(qsay("Cancel"), Role::Normal, [dialog] { dialog->reject(); });
    dialog->addButton(qsay("Open"), Role::Primary, [=, open = std::move(open)] {
        try {
            open();
            dialog->accept();
        } catch (const InputError& refusal) {
            error->setText(qtext(refusal.what()));
            error->show();
        }
    });
}

} // namespace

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
    dialog->body()->addWidget(makeParagraph(qsay(
        "First width×height×mines, such as 9x9x10. Then the rows: 0 to 8, H for covered, F for a flag.")));
    dialog->body()->addWidget(edit, 1);
    addOpenButtons(dialog, [edit, open = std::move(open)] { open(edit->toPlainText().toStdString()); });
    edit->setFocus();
    dialog->open();
}

void askForMineCount(QWidget* parent, const UncountedPosition& position, std::function<void(int)> open) {
    auto* dialog = new Dialog(parent, qsay("How many mines?"));
    dialog->body()->addWidget(makeParagraph(
        qsay("This position of {}x{} does not say how many mines it has. Count the flagged ones too.",
             position.size.width, position.size.height)));
    int usual = std::max(position.covered / 5, 1);
    for (const Level level : allLevels)
        usual = boardOf(level).size == position.size ? boardOf(level).mines : usual;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap);
    dialog->body()->addLayout(grid);
    const NumberRow mines = addNumberRow(*grid, qsay("Mines"), usual, 1, std::max(position.covered, 1));
    addOpenButtons(dialog, [mines, open = std::move(open)] { open(mines.value()); });
    dialog->setPreferredWidth(46 * gap);
    mines.box->setFocus();
    mines.box->selectAll();
    dialog->open();
}

} // namespace parlor::mines

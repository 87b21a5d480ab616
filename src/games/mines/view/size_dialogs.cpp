#include "games/mines/view/size_dialogs.h"

#include "games/mines/view/board_view.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/number_row.h"

namespace parlor::mines {

using namespace ui;

void askForBoard(QWidget* parent, const QString& title, const QString& verb, const Board& current,
                 std::function<void(const Board&)> chosen) {
    auto* dialog = new Dialog(parent, title);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap);
    grid->setVerticalSpacing(gap);
    grid->setColumnMinimumWidth(2, 12 * gap);
    dialog->body()->addLayout(grid);
    const NumberRow width = addNumberRow(*grid, qsay("Width"), current.size.width, smallestSide, largestSide);
    const NumberRow height =
        addNumberRow(*grid, qsay("Height"), current.size.height, smallestSide, largestSide);
    const NumberRow mines = addNumberRow(*grid, qsay("Mines"), current.mines, 1, current.size.area() - 1);
    for (const NumberRow& side : {width, height})
        QObject::connect(side.box, &QSpinBox::valueChanged, dialog,
                         [=] { mines.limit(1, width.box->value() * height.box->value() - 1); });

    dialog->addCancelAndConfirm(verb);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, chosen = std::move(chosen)] {
        chosen({{width.value(), height.value()}, mines.value()});
    });
    width.box->setFocus();
    width.box->selectAll();
    dialog->open();
}

void askForCellSize(QWidget* parent, int current, std::function<void(int)> chosen) {
    auto* dialog = new Dialog(parent, qsay("Cell size"));
    dialog->body()->addWidget(makeParagraph(
        qsay("Cells keep this size in every game and in any window. Ctrl with the wheel changes it too.")));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap);
    dialog->body()->addLayout(grid);
    const NumberRow side = addNumberRow(*grid, qsay("Pixels"), current, smallestFixedCell, largestCell);
    dialog->addSideButton(qsay("&Fit the Window").remove('&'), [dialog, chosen] {
        dialog->reject();
        chosen(0);
    });
    dialog->addCancelAndConfirm(qsay("OK"));
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [side, chosen = std::move(chosen)] { chosen(side.value()); });
    dialog->setPreferredWidth(50 * gap);
    side.box->setFocus();
    side.box->selectAll();
    dialog->open();
}

} // namespace parlor::mines

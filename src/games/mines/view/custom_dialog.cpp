#include "games/mines/view/custom_dialog.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/number_row.h"

namespace parlor::mines {

using namespace ui;

void askForCustomBoard(QWidget* parent, const Board& current, std::function<void(const Board&)> chosen) {
    auto* dialog = new Dialog(parent, qsay("Custom board"));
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

    dialog->addCancelAndConfirm(qsay("Play"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=, chosen = std::move(chosen)] {
        chosen({{width.value(), height.value()}, mines.value()});
    });
    width.box->setFocus();
    width.box->selectAll();
    dialog->open();
}

} // namespace parlor::mines

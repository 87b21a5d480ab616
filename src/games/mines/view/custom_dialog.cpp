#include "games/mines/view/custom_dialog.h"

#include "ui/widgets/dialog.h"

#include <QGridLayout>
#include <QSpinBox>

namespace parlor::mines {
namespace {

using namespace ui;

struct NumberRow {
    QSpinBox* box;
    QLabel* range;

    void limit(int least, int most) const {
        box->setRange(least, most);
        range->setText(qsay("{} to {}", least, most));
    }
};

NumberRow addRow(QGridLayout& grid, const QString& name, int value, int least, int most) {
    const NumberRow row{new QSpinBox, makeLabel({}, 14, Weight::Regular, Tone::Muted)};
    row.box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    row.box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    row.box->setKeyboardTracking(false); // Or the "2" of "20" would cut the mines down.
    row.box->setAccessibleName(name);
    row.box->setFixedWidth(12 * gap);
    row.limit(least, most);
    row.box->setValue(value);
    const int index = grid.count() / 3;
    grid.addWidget(makeLabel(name, 14, Weight::Strong), index, 0);
    grid.addWidget(row.box, index, 1);
    grid.addWidget(row.range, index, 2);
    return row;
}

} // namespace

void askForCustomBoard(QWidget* parent, const Board& current, std::function<void(const Board&)> chosen) {
    auto* dialog = new Dialog(parent, qsay("Custom board"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap);
    grid->setVerticalSpacing(gap);
    grid->setColumnMinimumWidth(2, 12 * gap);
    dialog->body()->addLayout(grid);
    const NumberRow width = addRow(*grid, qsay("Width"), current.size.width, smallestSide, largestSide);
    const NumberRow height = addRow(*grid, qsay("Height"), current.size.height, smallestSide, largestSide);
    const NumberRow mines = addRow(*grid, qsay("Mines"), current.mines, 1, current.size.area() - 1);
    for (const NumberRow& side : {width, height})
        QObject::connect(side.box, &QSpinBox::valueChanged, dialog,
                         [=] { mines.limit(1, width.box->value() * height.box->value() - 1); });

    dialog->addCancelAndConfirm(qsay("Play"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=, chosen = std::move(chosen)] {
        for (const NumberRow& row : {width, height, mines})
            row.box->interpretText();
        chosen({{width.box->value(), height.box->value()}, mines.box->value()});
    });
    width.box->setFocus();
    width.box->selectAll();
    dialog->open();
}

} // namespace parlor::mines

#include "ui/widgets/number_row.h"

namespace parlor::ui {

void NumberRow::limit(int least, int most) const {
    box->setRange(least, most);
    range->setText(qsay("{} to {}", least, most));
}

int NumberRow::value() const {
    box->interpretText();
    return box->value();
}

NumberRow addNumberRow(QGridLayout& grid, const QString& name, int value, int least, int most) {
    const NumberRow row{new QSpinBox, makeLabel({}, 14, Weight::Regular, Tone::Muted)};
    row.box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    row.box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    row.box->setKeyboardTracking(false); // Or the "2" of "20" would count.
    row.box->setAccessibleName(name);
    row.box->setFixedWidth(12 * gap);
    row.limit(least, most);
    row.box->setValue(value);
    const int index = grid.isEmpty() ? 0 : grid.rowCount();
    grid.addWidget(makeLabel(name, 14, Weight::Strong), index, 0);
    grid.addWidget(row.box, index, 1);
    grid.addWidget(row.range, index, 2);
    return row;
}

} // namespace parlor::ui

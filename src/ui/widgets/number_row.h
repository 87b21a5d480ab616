#pragma once

#include "ui/widgets/basics.h"

#include <QGridLayout>
#include <QSpinBox>

namespace parlor::ui {

/// A field for a number, beside the range that it takes.
struct NumberRow {
    QSpinBox* box;
    QLabel* range;

    void limit(int least, int most) const;
    /// What is typed counts, even before Enter.
    int value() const;
};

/// Adds the name, the field and the range as the grid's next row.
NumberRow addNumberRow(QGridLayout& grid, const QString& name, int value, int least, int most);

} // namespace parlor::ui

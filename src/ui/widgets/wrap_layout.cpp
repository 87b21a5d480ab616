#include "ui/widgets/wrap_layout.h"

#include <QWidget>

namespace parlor::ui {

WrapLayout::WrapLayout(int spacing, Spare spare) : spare_(spare) {
    setSpacing(spacing);
    setContentsMargins({});
}

WrapLayout::~WrapLayout() {
    qDeleteAll(items_);
}

void WrapLayout::addLeading(QWidget* widget) {
    addWidget(leading_ = widget);
    items_.move(items_.size() - 1, 0);
}

QList<WrapLayout::Row> WrapLayout::rowsIn(int width) const {
    QList<Row> rows;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty())
            continue;
        const int wanted = std::min(item->sizeHint().width(), width);
        if (rows.isEmpty() || rows.last().size.width() + spacing() + wanted > width)
            rows.append({{}, {-spacing(), 0}});
        Row& row = rows.last();
        row.items.append(item);
        row.size = {row.size.width() + spacing() + wanted,
                    std::max(row.size.height(), item->hasHeightForWidth() ? item->heightForWidth(wanted)
                                                                          : item->sizeHint().height())};
    }
    return rows;
}

int WrapLayout::heightForWidth(int width) const {
    int height = -spacing();
    for (const Row& row : rowsIn(width))
        height += spacing() + row.size.height();
    return std::max(height, 0);
}

QSize WrapLayout::sizeHint() const {
    return rowsIn(QWIDGETSIZE_MAX).value(0).size;
}

QSize WrapLayout::minimumSize() const {
    return {0, sizeHint().height()};
}

void WrapLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    int top = rect.top();
    for (const Row& row : rowsIn(rect.width())) {
        const int spare = rect.width() - row.size.width();
        const int share = spare_ == Spare::Shared ? spare / static_cast<int>(row.items.size()) : 0;
        int left = rect.left();
        for (QLayoutItem* item : row.items) {
            const int width = std::min(item->sizeHint().width(), rect.width()) + share;
            const int shift = spare_ == Spare::AtStart && item->widget() != leading_ ? spare : 0;
            item->setGeometry({left + shift, top, width, row.size.height()});
            left += width + spacing();
        }
        top += row.size.height() + spacing();
    }
}

} // namespace parlor::ui

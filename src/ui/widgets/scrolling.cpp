#include "ui/widgets/scrolling.h"

#include <QAbstractScrollArea>
#include <QScrollBar>

namespace parlor::ui {

void fitScrollBars(QAbstractScrollArea& view, Size cells, int side) {
    const QSize content = QSize(cells.width, cells.height) * side;
    // Without the bars first, so that two bars cannot keep each other in view.
    const QSize whole = view.size() * view.devicePixelRatioF();
    const bool fits = content.width() <= whole.width() && content.height() <= whole.height();
    const QSize seen = fits ? whole : view.viewport()->size() * view.devicePixelRatioF();
    const auto setUp = [side](QScrollBar* bar, int length, int window) {
        bar->setRange(0, std::max(length - window, 0));
        bar->setPageStep(window);
        bar->setSingleStep(side);
    };
    setUp(view.horizontalScrollBar(), content.width(), seen.width());
    setUp(view.verticalScrollBar(), content.height(), seen.height());
}

void scrollToCell(QAbstractScrollArea& view, Cell cell, int side) {
    const auto reveal = [side](QScrollBar* bar, int index) {
        bar->setValue(
            std::min(std::max(bar->value(), (index + 2) * side - bar->pageStep()), (index - 1) * side));
    };
    reveal(view.horizontalScrollBar(), cell.x);
    reveal(view.verticalScrollBar(), cell.y);
}

} // namespace parlor::ui

#include "ui/widgets/scroll_box.h"

#include "ui/access/focus_ring.h"

#include <QApplication>
#include <QLayout>
#include <QScrollBar>
#include <QScroller>

namespace parlor::ui {

ScrollBox::ScrollBox(QLayout* content) {
    auto* inner = new QWidget;
    inner->setLayout(content);
    inner->setAttribute(
        Qt::WA_Resized); // Or all its text is laid out once more, for a size that it never has.
    setWidget(inner);
    setWidgetResizable(true);
    inner->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(qApp, &QApplication::focusChanged, inner, [this, inner](QWidget*, QWidget* now) {
        if (now != nullptr && inner->isAncestorOf(now))
            ensureWidgetVisible(now, 0, 0);
    });
}

int ScrollBox::heightForWidth(int width) const {
    return widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : sizeHint().height();
}

void ScrollBox::scrollByKeys() {
    showFocusOn(this);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { setFocusPolicy(most > least ? Qt::TabFocus : Qt::NoFocus); });
}

bool ScrollBox::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace parlor::ui

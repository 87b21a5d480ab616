#include "ui/widgets/board_area.h"

#include "ui/access/tab_order.h"

#include <QApplication>
#include <QScrollArea>

namespace parlor::ui {
namespace {

// A fast player's next click is on its way when the game ends.
constexpr Milliseconds deafTime(500);

int edgeMargin() {
    return isCompact() ? gap : 2 * gap;
}

} // namespace

BoardArea::BoardArea(Playfield* board, const Clock& clock)
    : board_(board), clock_(clock), scroller_(new QScrollArea(this)), confetti_(new Confetti(this, clock)),
      putAside_(withIcon(makeAction(this, qsay("Put the Result Aside"), {}, [this] { setResultAside(true); }),
                         "chevron-down")),
      panel_(new Panel(this, putAside_)),
      bringBack_(makeButton(qsay("Show the Result"), Role::Primary, [this] { setResultAside(false); })),
      slide_(clock, [this] {
          panel_->setGeometry(panelRect_.translated(0, qRound((1 - easeOut(slide_.progress())) * 3 * gap)));
      }) {
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidget(board);
    scroller_->viewport()->setAutoFillBackground(false);
    board->setAutoFillBackground(false);
    board->refit_ = [this] { arrange(); };
    if (QAbstractScrollArea* own = board->ownScroller(); board->zooms())
        panAndZoom_ =
            new PanAndZoom(own != nullptr ? *own : *scroller_, own != nullptr ? *own->viewport() : *board,
                           PanAndZoom::OneFinger::Pans,
                           {[board](double zoom) { board->setZoom(zoom); }, [board] { board->cancelPress(); },
                            [board](std::optional<double> steps) { return board->stepCellSize(steps); }});
    bringBack_->setParent(this);
    bringBack_->hide();
    setFocusProxy(board);
    // A click on a finished board or on the result's figures must not take Enter away from the result.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (panel_->isVisible() && focusProxy() == nullptr && (board_->isAncestorOf(now) || now == panel_) &&
            !isTabbing())
            panel_->takeFocus();
    });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    followWindowSize(this, [this] { arrange(); });
}

/// The focus moves while the children are deleted, which is before Qt would disconnect.
BoardArea::~BoardArea() {
    disconnect(qApp, nullptr, this, nullptr);
}

void BoardArea::showResult(const PanelContent& content) {
    const bool entering = !showingResult();
    panel_->present(content);
    if (entering) {
        takesClicksFrom_ = clock_() + deafTime;
        qApp->installEventFilter(this);
    }
    if (bringBack_->isHidden())
        setResultAside(false);
    if (entering)
        slide_.start(catchUpMs);
}

void BoardArea::setResultAside(bool aside) {
    bringBack_->setVisible(aside);
    setFocusProxy(aside ? bringBack_ : nullptr);
    if (aside)
        bringBack_->setFocus();
    panel_->setVisible(!aside);
    arrange();
    if (!aside)
        panel_->takeFocus();
}

void BoardArea::hideResult() {
    qApp->removeEventFilter(this);
    slide_.finish();
    confetti_->stop();
    setFocusProxy(board_);
    board_->setFocus();
    panel_->hide();
    bringBack_->hide();
}

bool BoardArea::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    if (event->type() == QEvent::FocusIn)
        panel_->takeFocus();
    return QWidget::event(event);
}

bool BoardArea::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) ||
        !watched->isWidgetType())
        return false;
    if (clock_() >= takesClicksFrom_) {
        qApp->removeEventFilter(this);
        return false;
    }
    const bool stray = panel_->isAncestorOf(static_cast<QWidget*>(watched));
    if (stray)
        panel_->takeFocus(); // Qt has already given it to the button, where Enter would press that.
    return stray;
}

void BoardArea::arrange() {
    const QRect room =
        rect().adjusted(edgeMargin(), isCompact() ? gap / 2 : gap, -edgeMargin(), -edgeMargin());
    const QSize size = board_->fit(room.size());
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const QSize bars(size.height() > room.height() ? bar : 0, size.width() > room.width() ? bar : 0);
    // A scroll bar may take the margin, so that it does not call for the other one.
    const QSize seen = (size.boundedTo(room.size()) + bars).boundedTo(this->size());
    scroller_->setGeometry(
        {room.topLeft() + QPoint((room.width() - seen.width()) / 2, (room.height() - seen.height()) / 2),
         seen});
    board_->resize(size);
    confetti_->setGeometry(rect());
    bringBack_->resize(bringBack_->sizeHint());
    bringBack_->move(room.bottomRight() - bringBack_->rect().bottomRight());
    if (panel_->isHidden())
        return;
    panelRect_ = placeForResult(room);
    putAside_->setVisible(panelRect_.intersects(scroller_->geometry()));
    panel_->setGeometry(panelRect_);
}

QRect BoardArea::placeForResult(const QRect& room) const {
    const auto inArea = [this](const QRect& part) { return part.translated(board_->mapTo(this, QPoint())); };
    QRect place({}, panel_->fit(room.size()));
    place.moveCenter(room.center());
    if (isNarrow()) {
        place.moveBottom(room.bottom());
        if (const QRect last = inArea(board_->lastMoveRect());
            place.intersects(last) && last.top() >= room.top() + place.height())
            place.moveTop(room.top());
        return place;
    }
    place.moveLeft(scroller_->geometry().right() + 1 + edgeMargin());
    if (place.right() > room.right() && !board_->roomForResult().isEmpty())
        place.moveLeft(inArea(board_->roomForResult()).center().x() - place.width() / 2);
    place.moveRight(std::min(place.right(), room.right()));
    if (place.intersects(inArea(board_->lastMoveRect())))
        place.moveLeft(room.left());
    return place;
}

} // namespace parlor::ui

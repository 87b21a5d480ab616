#include "ui/widgets/stage.h"

#include "ui/access/tab_order.h"

#include <QApplication>

namespace parlor::ui {
namespace {

constexpr int margin = 2 * gap;
constexpr int widestStrip = 120 * gap;
constexpr QEvent::Type refitEvent = QEvent::User;

qint64 areaOf(QSize size) {
    return qint64{size.width()} * size.height();
}

/// Centred in the room if that leaves `reserved` free after it, and else moved back as far as needed.
int startOf(int length, int roomStart, int roomLength, int reserved) {
    const int centred = (roomLength - length) / 2;
    return roomStart + (centred >= reserved ? centred : (roomLength - length - reserved) / 2);
}

} // namespace

void Playfield::refit() {
    QEvent request(refitEvent);
    if (parentWidget() != nullptr)
        QApplication::sendEvent(parentWidget(), &request);
}

Stage::Stage(Playfield* board, const Clock& clock)
    : board_(board), panel_(new Panel(this)), confetti_(new Confetti(this, clock)),
      slide_(clock, [this] { place(); }) {
    board->setParent(this);
    confetti_->raise();
    panel_->raise();
    setFocusProxy(board);
    // One click too many on a finished board must not take Enter away from the result.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (panel_->isVisible() && focusProxy() == nullptr && board_->isAncestorOf(now) && !isTabbing())
            panel_->takeFocus();
    });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

/// The focus moves while the children are deleted, which is before Qt would disconnect.
Stage::~Stage() {
    disconnect(qApp, nullptr, this, nullptr);
}

void Stage::showResult(const PanelContent& content) {
    const bool entering = panel_->isHidden();
    boardFrom_ = board_->pos();
    panel_->present(content);
    panel_->show();
    setFocusProxy(nullptr);
    arrange();
    if (entering)
        slide_.start(catchUpMs);
    panel_->takeFocus();
}

void Stage::hideResult() {
    slide_.finish();
    confetti_->stop();
    setFocusProxy(board_);
    board_->setFocus();
    panel_->hide();
    arrange();
}

bool Stage::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == refitEvent)
        arrange();
    if (event->type() == QEvent::FocusIn)
        panel_->takeFocus();
    return QWidget::event(event);
}

void Stage::arrange() {
    const QRect room = rect().adjusted(margin, gap, -margin, -margin);
    QSize reserved(0, 0);
    if (!panel_->isHidden()) {
        const int stripWidth = std::min(room.width(), widestStrip);
        panel_->setOrientation(Qt::Horizontal);
        const QSize below(0, panel_->fit({stripWidth, room.height()}).height() + margin);
        const QSize beside(Panel::columnWidth + margin, 0);
        const bool column =
            areaOf(board_->fit(room.size() - beside)) >= areaOf(board_->fit(room.size() - below));
        reserved = column ? beside : below;
        panel_->setOrientation(column ? Qt::Vertical : Qt::Horizontal);
        panelRect_.setSize(column ? panel_->fit({Panel::columnWidth, room.height()})
                                  : QSize(stripWidth, below.height() - margin));
    }

    const QSize size = board_->fit(room.size() - reserved);
    boardRect_ = {{startOf(size.width(), room.left(), room.width(), reserved.width()),
                   startOf(size.height(), room.top(), room.height(), reserved.height())},
                  size};
    if (reserved.width() > 0) {
        panelRect_.moveTo(boardRect_.right() + 1 + margin,
                          room.top() + (room.height() - panelRect_.height()) / 2);
        panelFrom_ = {width(), panelRect_.top()};
    } else {
        panelRect_.moveTo(room.left() + (room.width() - panelRect_.width()) / 2,
                          boardRect_.bottom() + 1 + margin);
        panelFrom_ = {panelRect_.left(), height()};
    }
    confetti_->setGeometry(rect());
    place();
}

void Stage::place() {
    const double progress = easeOut(slide_.progress());
    board_->setGeometry({boardFrom_ + (boardRect_.topLeft() - boardFrom_) * progress, boardRect_.size()});
    panel_->setGeometry({panelFrom_ + (panelRect_.topLeft() - panelFrom_) * progress, panelRect_.size()});
}

} // namespace parlor::ui

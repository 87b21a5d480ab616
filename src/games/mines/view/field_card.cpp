#include "games/mines/view/field_card.h"

#include "ui/look/appearance.h"
#include "ui/look/window_size.h"

#include <QPainter>

namespace parlor::mines {
namespace {

using namespace ui;

int cardPadding() {
    return isCompact() ? gap : 2 * gap;
}

int counterHeight() {
    return isCompact() ? 3 * gap : 5 * gap;
}

} // namespace

FieldCard::FieldCard(std::unique_ptr<FieldSource> source, const Clock& clock, Field::Listener listener)
    : field_(new Field(this, std::move(source), clock, std::move(listener))),
      counter_(new Display(this, qsay("Mines left"))) {
    counter_->hide();
    setFocusProxy(field_);
}

/// An upright phone has width to spare, and no height.
QMargins FieldCard::margins() const {
    QMargins margins = QMargins() + cardPadding();
    if (!counter_->isHidden() && isNarrow())
        margins.setLeft(2 * cardPadding() + counter_->widthAt(counterHeight()));
    else if (!counter_->isHidden())
        margins.setTop(2 * cardPadding() + counterHeight());
    return margins;
}

QSize FieldCard::fit(QSize room) {
    return field_->fit(room.shrunkBy(margins())).grownBy(margins());
}

void FieldCard::setZoom(double zoom) {
    field_->setZoom(zoom);
    Playfield::setZoom(zoom);
}

void FieldCard::showNewPosition() {
    refit();
    arrange();
    field_->showGame();
}

void FieldCard::showEdit() {
    refit();
    arrange();
    field_->showEdit();
}

void FieldCard::showMinesLeft(int count) {
    counter_->setValue(count);
    if (!counter_->isHidden())
        return;
    counter_->show();
    showNewPosition();
}

void FieldCard::arrange() {
    field_->setGeometry(rect().marginsRemoved(margins()));
    counter_->setGeometry(cardPadding(), cardPadding(), counter_->widthAt(counterHeight()), counterHeight());
}

void FieldCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void FieldCard::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    if (look.finish == Finish::Bevel)
        paintBevel(painter, inset(field_->geometry(), -4), 4, Relief::Sunken, look);
}

} // namespace parlor::mines

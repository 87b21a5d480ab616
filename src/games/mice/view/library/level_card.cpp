#include "games/mice/view/library/level_card.h"

#include "core/text.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/medal_art.h"
#include "games/mice/words/words.h"

#include <QKeyEvent>

namespace parlor::mice {

using namespace ui;

int cardsInARow() {
    return isCompact() ? 2 : 4;
}

LevelCard::LevelCard(const QString& name, const Design& level)
    : picture_(levelPicture(level.tiles, level.scenery)), id_(idOf(level.tiles).text()),
      medals_(level.medals()) {
    setAccessibleName(name);
    setAutoDefault(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAttribute(Qt::WA_Hover);
    QStringList lines{qtext(level.tip).toHtmlEscaped(),
                      medals_ ? qtext(medalTimesText(*medals_)) : QString()};
    lines.removeAll(QString());
    setToolTip(lines.isEmpty() ? QString() : "<p>" + lines.join("<br>") + "</p>");
}

void LevelCard::showStatus(const QString& status, Medal medal) {
    status_ = status;
    medal_ = medal;
    setAccessibleDescription(medal == Medal::None ? status : status + ", " + qtext(medalName(medal)));
    update();
}

void LevelCard::showBest(const Bests& bests, const QString& otherwise) {
    const auto best = bests.find(id_);
    if (best == bests.end()) {
        showStatus(otherwise);
        return;
    }
    const int ticks = ticksIn(best->second.time);
    showStatus(qsay("Best {} in {}", groupedNumber(best->second.score), clockText(ticks)),
               medals_ ? medals_->medalFor(ticks) : Medal::None);
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    const int margin = height() < 20 * gap ? gap / 2 + 2 : gap;
    const QRect picture(margin, margin, width() - 2 * margin, height() - margin - 5 * gap - gap / 2);
    const double ratio = devicePixelRatioF();
    cache_.prepare(look, picture.size() * ratio);
    painter.drawPixmap(picture,
                       cache_.picture(0, picture.size() * ratio, [&](QPainter& canvas, const QRectF&) {
                           canvas.scale(ratio, ratio);
                           picture_(canvas, QRect({}, picture.size()), look);
                       }));
    if (!isEnabled()) {
        fillRounded(painter, picture, look.controlRadius, faded(look.card, 0.62));
        fillCircle(painter, picture.center(), 20, look.ink);
        paintSvg(painter, centredIn(picture, {18, 18}).translated(-0.5, -0.5), "icons/lock-fill", look.card);
    }
    QRectF words(1.5 * gap, picture.bottom(), width() - 3 * gap, height() - picture.bottom());
    if (medal_ != Medal::None) {
        words.setRight(words.right() - 30);
        medalDrawing(medal_)(painter, QRectF(words.right() + 2, words.center().y() - 15, 30, 30), look);
    }
    words = centredIn(words, {words.width(), 2 * gap});
    paintFitted(painter, words.translated(0, -9), accessibleName(), ui::font(14, Weight::Bold),
                isEnabled() ? look.ink : look.muted, Qt::AlignLeft);
    paintFitted(painter, words.translated(0, 9), status_, ui::font(12),
                isEnabled() ? look.accent : look.muted, Qt::AlignLeft);
    if (isEnabled() && (hasFocus() || underMouse()))
        strokeRounded(painter, rect(), look.cardRadius, look.accent, hasFocus() ? 3 : 1.5);
}

void LevelCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->ignore();
    else
        QPushButton::keyPressEvent(event);
}

} // namespace parlor::mice

#include "core/text.h"
#include "games/bubbles/view/board_view.h"
#include "games/bubbles/view/bubble_art.h"
#include "ui/coach/grades.h"

#include <cmath>

namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr double burstMs = 150;
constexpr double fallStartMs = 40;
constexpr double slideStartMs = 130;

} // namespace

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    const QRectF bubbles = rectOf({0, 0}) | rectOf({boardSize().width - 1, boardSize().height - 1});
    paintWell(painter, inset(bubbles, -6), look.well, look);
    paintFigures(painter);

    useDevicePixels(painter);
    if (previewing()) {
        paintPreview(painter);
    } else {
        paintPlates(painter);
        if (animating())
            paintBursts(painter);
        paintBubbles(painter);
        paintBadges(painter);
    }
    if (cursor_.visible() && hasFocus())
        paintCursor(painter, scaled(deviceRectOf(cursor_.cell()), 1.08), look);
    if (points_.running())
        paintPoints(painter);
}

void BoardView::paintFigures(QPainter& painter) const {
    const Look& look = currentLook();
    QRectF column(padding, padding, (width() - 2 * padding) / 3.0, 2 * gap);
    const std::array shown = figures();
    for (const Figure& figure : shown) {
        const bool worth = &figure == &shown[1];
        const QColor ink = selection_.empty() ? look.muted : look.accent;
        paintFitted(painter, column, figure.name, ui::font(13, Weight::Strong), look.muted);
        paintFigure(painter, column.translated(0, 26), figure.value, ui::font(28, Weight::Bold),
                    worth ? ink : look.ink);
        column.translate(column.width(), 0);
    }
}

void BoardView::paintPlates(QPainter& painter) const {
    const Look& look = currentLook();
    const auto paintPlate = [&](const std::vector<Cell>& area, const QColor& edge) {
        if (!area.empty())
            paintSelection(painter, deviceRectOf({0, 0}), area, game_.board()[area.front()], look, edge);
    };
    if (!animating())
        paintPlate(marks_.played, marks_.advised ? look.danger : look.ink);
    if (!animating() && marks_.advised)
        paintPlate(marks_.advised->area, colourOf(Grade::Best, look));
    paintPlate(selection_, {});
}

void BoardView::paintBadges(QPainter& painter) const {
    if (animating() || !marks_.advised)
        return;
    const Look& look = currentLook();
    const auto badgeOn = [&](const std::vector<Cell>& area) {
        const QRectF square = deviceRectOf(std::ranges::min(area));
        const double side = std::max(square.width() * 0.5, 14 * devicePixelRatioF());
        return centredIn(square, {side, side}).translated(-0.36 * square.width(), -0.36 * square.width());
    };
    if (!marks_.played.empty())
        gradeEmblem(Grade::Mistake)(painter, badgeOn(marks_.played), look);
    const QRectF badge = badgeOn(marks_.advised->area);
    const QColor fill = colourOf(Grade::Best, look);
    fillCircle(painter, badge.center(), badge.width() / 2, fill);
    paintStar(painter, scaled(badge, 0.8), inkOn(fill));
}

void BoardView::paintPreview(QPainter& painter) {
    const Look& look = currentLook();
    const Deed& deed = *marks_.advised;
    const QRect first = deviceRectOf({0, 0});
    if (deed.join)
        paintSelection(painter, first, deed.join->area, deed.join->colour, look);
    forEachCell(boardSize(), [&](Cell cell) {
        if (deed.after[cell] == noBubble)
            return;
        painter.setOpacity(deed.join && std::ranges::count(deed.join->area, cell) > 0 ? 1 : 0.6);
        painter.drawPixmap(first.topLeft() + QPoint(cell.x, cell.y) * first.width(),
                           pictureOf(deed.after[cell], first.width()));
    });
    painter.setOpacity(1);
    // Where the area is now, since that is where the pointer must stay.
    for (const Cell cell : deed.area)
        strokeRounded(painter, scaled(deviceRectOf(cell), 0.98), first.width() / 2.0,
                      colourOf(Grade::Best, look), std::max(first.width() * 0.05, 1.5));
    const double high = 4 * gap * devicePixelRatioF();
    paintTag(painter, {0, first.top() - high * 0.55, width() * devicePixelRatioF(), high},
             qsay("After this move"));
}

const QPixmap& BoardView::pictureOf(Colour colour, int side) {
    const Look& look = currentLook();
    art_.prepare(look, {side, side});
    return art_.picture(colour, {side, side}, [&](QPainter& canvas, const QRectF& square) {
        paintBubble(canvas, square, colour, look);
    });
}

double BoardView::opacityOf(Cell cell) const {
    if (marks_.saved != noBubble)
        return marks_.saved == game_.board()[cell] ? 1 : 0.3;
    // On a large board an outline alone is hard to find.
    constexpr int large = 256;
    const auto holds = [&](const std::vector<Cell>& area) { return std::ranges::count(area, cell) > 0; };
    return marks_.advised && boardSize().area() > large && !holds(marks_.advised->area) &&
                   !holds(marks_.played)
               ? 0.55
               : 1;
}

void BoardView::paintBubbles(QPainter& painter) {
    const QRect first = deviceRectOf({0, 0});
    const bool dealing = animating() && lastPop_.popped.empty();
    const double fallen = animation_.progress(fallStartMs, catchUpMs);
    const double slid = easeOut(animation_.progress(slideStartMs, catchUpMs));

    forEachCell(boardSize(), [&](Cell cell) {
        const Colour colour = game_.board()[cell];
        if (colour == noBubble)
            return;
        const QPixmap& picture = pictureOf(colour, first.width());
        painter.setOpacity(opacityOf(cell));
        const Cell from = origins_[cell];
        const double bounce = 0.13 / std::max(cell.y - from.y, 1);
        const QPointF place(std::lerp(from.x, cell.x, slid),
                            std::lerp(from.y, cell.y, fallAndBounce(fallen, bounce)));
        const QRect square = first.translated((place * first.width()).toPoint());
        if (dealing) {
            const double start =
                120.0 * (boardSize().height - cell.y + cell.x) / (boardSize().height + boardSize().width);
            painter.drawPixmap(scaled(square, easeOutBack(animation_.progress(start, start + 120))), picture,
                               picture.rect());
        } else {
            painter.drawPixmap(square.topLeft(), picture);
        }
    });
    painter.setOpacity(1);
}

void BoardView::paintBursts(QPainter& painter) const {
    const Look& look = currentLook();
    const double gone = animation_.progress(0, burstMs);
    const double flown = easeOut(animation_.progress());
    for (const Cell cell : lastPop_.popped) {
        const QRectF square = deviceRectOf(cell);
        const QColor colour = colourOf(lastPop_.colour, look);
        fillCircle(painter, square.center(), square.width() * 0.43 * (1 + 0.25 * gone),
                   faded(colour, (1 - gone) * (1 - gone)));
        for (int drop = 0; drop < 5; ++drop) {
            const double angle = drop * 1.2566 + cell.x * 2.1 + cell.y * 0.7;
            const QPointF away =
                QPointF(std::cos(angle), std::sin(angle)) * square.width() * (0.35 + 0.4 * flown);
            fillCircle(painter, square.center() + away, square.width() * 0.1 * (1 - animation_.progress()),
                       colour);
        }
    }
}

void BoardView::paintPoints(QPainter& painter) const {
    const QRectF square = deviceRectOf(lastClicked_);
    painter.setOpacity(1 - points_.progress(pointsMs * 0.6, pointsMs));
    paintTag(painter, square.translated(0, -square.height() * (0.3 + 0.5 * easeOut(points_.progress()))),
             "+" + qtext(groupedNumber(lastPop_.points)));
}

void BoardView::paintTag(QPainter& painter, QRectF square, const QString& text) const {
    const Look& look = currentLook();
    const double size = std::max(square.height() * 0.42, 14 * devicePixelRatioF());
    const QFont type = ui::font(size, Weight::Bold);
    QRectF tag = centredIn(square, {QFontMetricsF(type).horizontalAdvance(text) + size, size * 1.55});

    tag.moveLeft(std::min(std::max(tag.left(), 4.0), width() * devicePixelRatioF() - tag.width() - 4));
    fillRounded(painter, tag, look.finish == Finish::Bevel ? 0 : tag.height() / 2, look.ink);
    paintText(painter, tag, text, type, look.card);
}

} // namespace parlor::bubbles

#include "games/bubbles/view/scene.h"

#include "core/text.h"
#include "games/bubbles/view/bubble_art.h"
#include "ui/coach/grades.h"
#include "ui/widgets/basics.h"

#include <cmath>

namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr double burstMs = 150;
constexpr double fallStartMs = 40;
constexpr double slideStartMs = 130;
constexpr double pointsMs = 700;

} // namespace

Scene::Scene(const Game& game, const Clock& clock, const std::function<void()>& frame)
    : game_(game), animation_(clock, frame), points_(clock, frame) {}

QRect Scene::rectOf(Cell cell) const {
    return place_.firstCell.translated(QPoint(cell.x, cell.y) * place_.firstCell.width());
}

void Scene::showGame(bool fresh) {
    points_.finish();
    lastPop_ = {};
    lastClicked_ = {-1, -1};
    origins_ = Grid<Cell>(boardSize());
    forEachCell(boardSize(), [&](Cell cell) { origins_[cell] = cell; });
    animation_.start(catchUpMs);
    if (!fresh)
        animation_.finish();
}

void Scene::showPop(Game::Effect effect, Cell clicked) {
    lastPop_ = std::move(effect);
    lastClicked_ = clicked;
    forEachCell(boardSize(), [&](Cell cell) { origins_[cell] = cell; });
    for (const Shift& shift : lastPop_.shifts)
        origins_[shift.to] = shift.from;
    animation_.start(catchUpMs);
    points_.start(pointsMs);
}

void Scene::paint(QPainter& painter, const std::vector<Cell>& selection) {
    paintPlates(painter, selection);
    if (animating())
        paintBursts(painter);
    paintBubbles(painter);
    paintBadges(painter);
}

void Scene::paintPlates(QPainter& painter, const std::vector<Cell>& selection) const {
    const Look& look = currentLook();
    const auto paintPlate = [&](const std::vector<Cell>& area, const QColor& edge) {
        if (!area.empty())
            paintSelection(painter, rectOf({0, 0}), area, game_.board()[area.front()], look, edge);
    };
    if (!animating()) {
        paintPlate(marks_.played, marks_.advised ? look.danger : look.ink);
        paintPlate(marks_.spoiling, look.danger);
        for (const Cell cell : marks_.lone)
            paintPlate({cell}, look.ink);
    }
    if (!animating() && marks_.advised)
        paintPlate(marks_.advised->area, colourOf(Grade::Best, look));
    paintPlate(selection, {});
}

void Scene::paintBadges(QPainter& painter) const {
    if (animating())
        return;
    const Look& look = currentLook();
    const auto badgeOn = [&](const std::vector<Cell>& area) {
        const QRectF square = rectOf(std::ranges::min(area));
        const double side = std::max(square.width() * 0.5, 14 * place_.pixelRatio);
        return centredIn(square, {side, side}).translated(-0.36 * square.width(), -0.36 * square.width());
    };
    for (const Cell cell : marks_.lone)
        gradeEmblem(Grade::Doubtful)(painter, badgeOn({cell}), look);
    if (!marks_.spoiling.empty())
        gradeEmblem(Grade::Mistake)(painter, badgeOn(marks_.spoiling), look);
    if (!marks_.advised)
        return;
    if (!marks_.played.empty())
        gradeEmblem(Grade::Mistake)(painter, badgeOn(marks_.played), look);
    const QRectF badge = badgeOn(marks_.advised->area);
    const QColor fill = colourOf(Grade::Best, look);
    fillCircle(painter, badge.center(), badge.width() / 2, fill);
    paintStar(painter, scaled(badge, 0.8), inkOn(fill));
}

void Scene::paintPreview(QPainter& painter) {
    const Look& look = currentLook();
    const MoveEffect& effect = *marks_.advised;
    const QRect first = rectOf({0, 0});
    if (effect.join)
        paintSelection(painter, first, effect.join->area, effect.join->colour, look);
    forEachCell(boardSize(), [&](Cell cell) {
        if (effect.after[cell] == noBubble)
            return;
        painter.setOpacity(effect.join && std::ranges::count(effect.join->area, cell) > 0 ? 1 : 0.6);
        painter.drawPixmap(first.topLeft() + QPoint(cell.x, cell.y) * first.width(),
                           pictureOf(effect.after[cell], first.width()));
    });
    painter.setOpacity(1);
    // Where the area is now, since that is where the pointer must stay.
    for (const Cell cell : effect.area)
        strokeRounded(painter, scaled(rectOf(cell), 0.98), first.width() / 2.0, colourOf(Grade::Best, look),
                      std::max(first.width() * 0.05, 1.5));
    const double high = 4 * gap * place_.pixelRatio;
    paintTag(painter, {0, first.top() - high * 0.55, place_.cardWidth, high}, qsay("After this move"));
}

const QPixmap& Scene::pictureOf(Colour colour, int side) {
    const Look& look = currentLook();
    art_.prepare(look, {side, side});
    return art_.picture(colour, {side, side}, [&](QPainter& canvas, const QRectF& square) {
        paintBubble(canvas, square, colour, look);
    });
}

double Scene::opacityOf(Cell cell) const {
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

void Scene::paintBubbles(QPainter& painter) {
    const QRect first = rectOf({0, 0});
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

void Scene::paintBursts(QPainter& painter) const {
    const Look& look = currentLook();
    const double gone = animation_.progress(0, burstMs);
    const double flown = easeOut(animation_.progress());
    for (const Cell cell : lastPop_.popped) {
        const QRectF square = rectOf(cell);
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

void Scene::paintPoints(QPainter& painter) const {
    if (!points_.running())
        return;
    const QRectF square = rectOf(lastClicked_);
    painter.setOpacity(1 - points_.progress(pointsMs * 0.6, pointsMs));
    paintTag(painter, square.translated(0, -square.height() * (0.3 + 0.5 * easeOut(points_.progress()))),
             "+" + qtext(groupedNumber(lastPop_.points)));
}

void Scene::paintTag(QPainter& painter, QRectF square, const QString& text) const {
    const Look& look = currentLook();
    const double size = std::max(square.height() * 0.42, 14 * place_.pixelRatio);
    const QFont type = ui::font(size, Weight::Bold);
    QRectF tag = centredIn(square, {QFontMetricsF(type).horizontalAdvance(text) + size, size * 1.55});

    tag.moveLeft(std::min(std::max(tag.left(), 4.0), place_.cardWidth - tag.width() - 4));
    fillRounded(painter, tag, look.finish == Finish::Bevel ? 0 : tag.height() / 2, look.ink);
    paintText(painter, tag, text, type, look.card);
}

} // namespace parlor::bubbles

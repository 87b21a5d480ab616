#include "games/bubbles/view/board_view.h"

#include "core/text.h"
#include "games/bubbles/view/bubble_art.h"
#include "ui/coach/grades.h"

#include <QPainterPath>

#include <cmath>

namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr int padding = 2 * gap;
constexpr int figuresHeight = 7 * gap;
constexpr QSize frame(2 * padding, 2 * padding + figuresHeight + gap);
constexpr int narrowest = 46 * gap;
constexpr int largestCell = 160;
constexpr double burstMs = 150;
constexpr double fallStartMs = 40;
constexpr double slideStartMs = 130;
constexpr double pointsMs = 700;

} // namespace

BoardView::BoardView(const Game& game, const Clock& clock, Listener listener)
    : game_(game), listener_(std::move(listener)),
      animation_(clock,
                 [this] {
                     if (!animating() && hovered_ && listener_.hoverSelects())
                         select(*hovered_);
                     update();
                 }),
      points_(clock, [this] { update(); }) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(qsay("Bubbles"));
}

int BoardView::cellSideIn(QSize room) const {
    const QSizeF pixels = QSizeF(room - frame) * devicePixelRatioF();
    const double side = std::min(pixels.width() / boardSize().width, pixels.height() / boardSize().height);
    return std::clamp(static_cast<int>(side), 4, qRound(largestCell * devicePixelRatioF()));
}

QSize BoardView::fit(QSize room) const {
    const double side = cellSideIn(room) / devicePixelRatioF();
    return (QSize(qCeil(boardSize().width * side), qCeil(boardSize().height * side)) + frame)
        .expandedTo({narrowest, 0});
}

QRect BoardView::deviceRectOf(Cell cell) const {
    const double ratio = devicePixelRatioF();
    const int side = cellSideIn(size());
    const QPoint corner(qRound((width() * ratio - boardSize().width * side) / 2),
                        qRound((frame.height() - padding) * ratio));
    return {corner + QPoint(cell.x, cell.y) * side, QSize(side, side)};
}

QRectF BoardView::rectOf(Cell cell) const {
    const QRectF pixels = deviceRectOf(cell);
    return {pixels.topLeft() / devicePixelRatioF(), pixels.size() / devicePixelRatioF()};
}

Cell BoardView::cellAt(QPointF position) const {
    const QRectF first = rectOf({0, 0});
    const QPointF inCells = (position - first.topLeft()) / first.width();
    return {qFloor(inCells.x()), qFloor(inCells.y())};
}

std::array<Figure, 3> BoardView::figures() const {
    const int worth =
        selection_.empty() ? 0 : areaPoints(game_.settings().scoring, static_cast<int>(selection_.size()));
    return {{{qsay("Score"), qtext(groupedNumber(game_.score()))},
             {qsay("Selection Points"), qtext(groupedNumber(worth))},
             target_}};
}

void BoardView::setTarget(Figure target) {
    target_ = std::move(target);
    update();
}

void BoardView::showMarks(Marks marks) {
    marks_ = std::move(marks);
    update();
}

/// A click that selects shows the real board again, so that the second click lands on what it sees.
bool BoardView::previewing() const {
    const std::optional<Cell> pointed = hovered_ || !cursor_.visible() ? hovered_ : cursor_.cell();
    return marks_.advised && pointed && !animating() && (selection_.empty() || listener_.hoverSelects()) &&
           std::ranges::count(marks_.advised->area, *pointed) > 0;
}

void BoardView::showGame(bool fresh) {
    points_.finish();
    selection_.clear();
    hovered_.reset();
    lastPop_ = {};
    lastClicked_ = {-1, -1};
    if (!cursor_.visible() || !boardSize().contains(cursor_.cell()))
        cursor_.hideAt({boardSize().width / 2, boardSize().height / 2});
    origins_ = Grid<Cell>(boardSize());
    forEachCell(boardSize(), [&](Cell cell) { origins_[cell] = cell; });
    refit();
    animation_.start(catchUpMs);
    if (!fresh)
        animation_.finish();
}

void BoardView::showPop(Game::Effect effect, Cell clicked) {
    selection_.clear();
    lastPop_ = std::move(effect);
    lastClicked_ = clicked;
    forEachCell(boardSize(), [&](Cell cell) { origins_[cell] = cell; });
    for (const Shift& shift : lastPop_.shifts)
        origins_[shift.to] = shift.from;
    animation_.start(catchUpMs);
    points_.start(pointsMs);
}

void BoardView::select(Cell cell) {
    std::vector<Cell> area = areaAt(game_.board(), cell);
    if (area.size() < 2)
        area.clear();
    std::ranges::sort(area);
    if (area == selection_)
        return;
    selection_ = std::move(area);
    update();
}

/// A click means the board as it has settled, so the picture jumps there first.
void BoardView::choose(Cell cell) {
    // With one click enough, the second half of a double click must not pop what has just fallen into place.
    const bool echo = animating() && cell == lastClicked_;
    const bool wasSelected = std::ranges::binary_search(selection_, cell);
    animation_.finish();
    select(cell);
    if (selection_.empty())
        return;
    if (wasSelected || (listener_.hoverSelects() && hovered_ && !echo))
        listener_.pop(cell);
    else
        listener_.selected();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    hovered_ = cellAt(event->position());
    cursor_.hideAt(boardSize().clamp(*hovered_));
    update();
    choose(*hovered_);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const bool previewed = previewing();
    hovered_ = cellAt(event->position());
    if (previewing() != previewed)
        update();
    if (listener_.hoverSelects() && !animating())
        select(*hovered_);
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (previewing())
        update();
    if (std::exchange(hovered_, std::nullopt) && listener_.hoverSelects())
        select({-1, -1});
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool space = event->key() == Qt::Key_Space && !event->isAutoRepeat();
    const bool escape = event->key() == Qt::Key_Escape;
    if (game_.outcome() != Outcome::Playing || !(space || escape || cursor_.steer(*event, boardSize()))) {
        event->ignore();
        return;
    }
    hovered_.reset();
    update();
    if (escape) {
        select({-1, -1});
    } else if (space) {
        cursor_.show();
        choose(cursor_.cell());
    } else if (listener_.hoverSelects()) {
        select(cursor_.cell());
    }
}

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
    if (cursor_.visible() && game_.outcome() == Outcome::Playing)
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
        paintText(painter, column, figure.name, ui::font(13, Weight::Strong), look.muted);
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

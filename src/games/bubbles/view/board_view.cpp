#include "games/bubbles/view/board_view.h"

#include "core/text.h"
#include "games/bubbles/view/spoken.h"
#include "ui/access/speech.h"

#include <cmath>

namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr int smallestCell = 10;
constexpr int largestCell = 160;
constexpr int columnWidth = 14 * gap;

int padding() {
    return isCompact() ? gap + 2 : 2 * gap;
}

QMargins frameMargins(bool beside) {
    const int figuresHeight = isCompact() ? 5 * gap + gap / 2 : 8 * gap;
    return QMargins(beside ? columnWidth : 0, beside ? 0 : figuresHeight, 0, 0) + padding();
}

} // namespace

BoardView::BoardView(const Game& game, const Clock& clock, Listener listener)
    : game_(game), listener_(std::move(listener)),
      scene_(game, clock,
             [this] {
                 if (!animating() && hovered_ && listener_.hoverSelects())
                     select(*hovered_);
                 update();
             }),
      spoken_(this,
              {.count = [this] { return boardSize().area(); },
               .current = [this] { return boardSize().indexOf(boardSize().clamp(cursor_.cell())); },
               .name = [this](int index) { return spokenCell(game_, marks(), boardSize().cellAt(index)); },
               .rect = [this](int index) { return rectOf(boardSize().cellAt(index)); },
               .visit = [this](int index) { visit(boardSize().cellAt(index)); }}) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(qsay("Bubbles"));
}

int BoardView::cellSideIn(QSize room) const {
    const QSizeF pixels = QSizeF(room.shrunkBy(frameMargins(beside_))) * devicePixelRatioF();
    const double side = std::min(pixels.width() / boardSize().width, pixels.height() / boardSize().height);
    return std::clamp(static_cast<int>(side), qRound(smallestCell * devicePixelRatioF()),
                      qRound(largestCell * devicePixelRatioF()));
}

QSize BoardView::fit(QSize room) {
    beside_ =
        figuresGoBeside(boardSize(), room.shrunkBy(frameMargins(false)), room.shrunkBy(frameMargins(true)));
    const QSize least = beside_ ? QSize(0, 22 * gap) : QSize((isCompact() ? 43 : 46) * gap, 0);
    const double side =
        std::min<double>(std::floor(cellSideIn(room) * zoom()) / devicePixelRatioF(), largestCell);
    return QSize(qCeil(boardSize().width * side), qCeil(boardSize().height * side))
        .grownBy(frameMargins(beside_))
        .expandedTo(least);
}

QRect BoardView::deviceRectOf(Cell cell) const {
    const double ratio = devicePixelRatioF();
    const int side = cellSideIn(size());
    const QRectF room = rect() - frameMargins(beside_);
    const QPointF corner = room.center() * ratio - QPointF(boardSize().width, boardSize().height) * side / 2;
    return {corner.toPoint() + QPoint(cell.x, cell.y) * side, QSize(side, side)};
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

std::array<LabelledValue, 3> BoardView::figures() const {
    const int worth =
        selection_.empty() ? 0 : areaPoints(game_.settings().scoring, static_cast<int>(selection_.size()));
    return {{{qsay("Score"), qtext(groupedNumber(game_.score()))},
             {qsay("Selection Points"), qtext(groupedNumber(worth))},
             target_}};
}

void BoardView::setTarget(LabelledValue target) {
    target_ = std::move(target);
    update();
}

void BoardView::showMarks(Marks marks) {
    scene_.setMarks(std::move(marks));
    update();
    spoken_.refresh();
    if (screenReaderListens())
        announceMarks(markedCells(scene_.marks()),
                      [this](Cell cell) { return spokenCell(game_, scene_.marks(), cell); });
}

void BoardView::visit(Cell cell) {
    cursor_.showAt(cell);
    hovered_.reset();
    update();
    spoken_.follow();
}

void BoardView::goToNextMark() {
    setFocus();
    if (const std::optional<Cell> next = cursor_.nextAmong(markedCells(marks())))
        visit(*next);
}

/// A click that selects shows the real board again, so that the second click lands on what it sees.
bool BoardView::previewing() const {
    const std::optional<Cell> pointed = hovered_ || !cursor_.visible() ? hovered_ : cursor_.cell();
    return marks().advised && pointed && !animating() && (selection_.empty() || listener_.hoverSelects()) &&
           std::ranges::count(marks().advised->area, *pointed) > 0;
}

void BoardView::showGame(bool fresh) {
    selection_.clear();
    hovered_.reset();
    if (!cursor_.visible() || !boardSize().contains(cursor_.cell()))
        cursor_.hideAt({boardSize().width / 2, boardSize().height / 2});
    refit();
    scene_.showGame(fresh);
    spoken_.refresh();
    spoken_.follow();
}

void BoardView::showPop(Game::Effect effect, Cell clicked) {
    selection_.clear();
    spoken_.refresh();
    announce(spokenPop(game_, effect));
    scene_.showPop(std::move(effect), clicked);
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
    const bool echo = scene_.isPopping(cell);
    const bool wasSelected = std::ranges::binary_search(selection_, cell);
    scene_.finishAnimation();
    select(cell);
    if (selection_.empty())
        return;
    if (wasSelected || (listener_.hoverSelects() && hovered_ && !echo)) {
        listener_.pop(cell);
    } else {
        announce(spokenSelection(game_, selection_.size()));
        listener_.selected();
    }
}

/// A finger counts when it lifts, since until then it may be panning.
void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->deviceType() != QInputDevice::DeviceType::TouchScreen)
        click(*event);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen)
        click(*event);
}

void BoardView::click(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton)
        return;
    hovered_ = cellAt(event.position());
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
    const bool playing = game_.outcome() == Outcome::Playing;
    const bool space = playing && event->key() == Qt::Key_Space && !event->isAutoRepeat();
    const bool escape = playing && event->key() == Qt::Key_Escape;
    if (!(space || escape || cursor_.steer(*event, boardSize()))) {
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
    } else {
        spoken_.follow();
        if (listener_.hoverSelects())
            select(cursor_.cell());
    }
}

void BoardView::focusInEvent(QFocusEvent* event) {
    cursor_.follow(*event);
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    const QRectF bubbles = rectOf({0, 0}) | rectOf({boardSize().width - 1, boardSize().height - 1});
    paintWell(painter, inset(bubbles, isCompact() ? -3 : -6), look.well, look);
    paintFigures(painter);

    useDevicePixels(painter);
    scene_.setPlace({deviceRectOf({0, 0}), width() * devicePixelRatioF(), devicePixelRatioF()});
    previewing() ? scene_.paintPreview(painter) : scene_.paint(painter, selection_);
    if (cursor_.visible() && hasFocus())
        paintCursor(painter, scaled(deviceRectOf(cursor_.cell()), 1.08), look);
    scene_.paintPoints(painter);
}

void BoardView::paintFigures(QPainter& painter) const {
    const Look& look = currentLook();
    constexpr int rowHeight = 7 * gap;
    QRectF column =
        beside_ ? QRectF(gap / 2.0, (height() - 3 * rowHeight) / 2.0 + gap, columnWidth, 2 * gap)
                : QRectF(padding(), isCompact() ? gap : padding(), (width() - 2 * padding()) / 3.0, 2 * gap);
    const std::array shown = figures();
    for (const LabelledValue& figure : shown) {
        const bool worth = &figure == &shown[1];
        const QColor ink = selection_.empty() ? look.muted : look.accent;
        paintFitted(painter, column, figure.name, ui::font(13, Weight::Strong), look.muted);
        paintNumber(painter, column.translated(0, isCompact() ? 20 : 26), figure.value,
                    ui::font(isCompact() ? 22 : 28, Weight::Bold), worth ? ink : look.ink);
        column.translate(beside_ ? QPointF(0, rowHeight) : QPointF(column.width(), 0));
    }
}

} // namespace parlor::bubbles

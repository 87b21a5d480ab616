#include "games/bubbles/view/board_view.h"

#include "core/text.h"
#include "games/bubbles/view/spoken.h"
#include "ui/access/speech.h"

namespace parlor::bubbles {
namespace {

using namespace ui;

constexpr int figuresHeight = 7 * gap;
constexpr int narrowest = 46 * gap;
constexpr int largestCell = 160;

} // namespace

BoardView::BoardView(const Game& game, const Clock& clock, Listener listener)
    : game_(game), listener_(std::move(listener)),
      animation_(clock,
                 [this] {
                     if (!animating() && hovered_ && listener_.hoverSelects())
                         select(*hovered_);
                     update();
                 }),
      points_(clock, [this] { update(); }),
      spoken_(this,
              {.count = [this] { return boardSize().area(); },
               .current = [this] { return boardSize().indexOf(boardSize().clamp(cursor_.cell())); },
               .name = [this](int index) { return spokenCell(game_, marks_, boardSize().cellAt(index)); },
               .rect = [this](int index) { return rectOf(boardSize().cellAt(index)); },
               .visit = [this](int index) { visit(boardSize().cellAt(index)); }}) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(qsay("Bubbles"));
}

QSize BoardView::frame() {
    return {2 * padding, 2 * padding + figuresHeight + gap};
}

int BoardView::cellSideIn(QSize room) const {
    const QSizeF pixels = QSizeF(room - frame()) * devicePixelRatioF();
    const double side = std::min(pixels.width() / boardSize().width, pixels.height() / boardSize().height);
    return std::clamp(static_cast<int>(side), 4, qRound(largestCell * devicePixelRatioF()));
}

QSize BoardView::fit(QSize room) const {
    const double side = cellSideIn(room) / devicePixelRatioF();
    return (QSize(qCeil(boardSize().width * side), qCeil(boardSize().height * side)) + frame())
        .expandedTo({narrowest, 0});
}

QRect BoardView::deviceRectOf(Cell cell) const {
    const double ratio = devicePixelRatioF();
    const int side = cellSideIn(size());
    const QPoint corner(qRound((width() * ratio - boardSize().width * side) / 2),
                        qRound((frame().height() - padding) * ratio));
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
    spoken_.refresh();
    if (screenReaderListens())
        announceMarks(markedCells(marks_), [this](Cell cell) { return spokenCell(game_, marks_, cell); });
}

void BoardView::visit(Cell cell) {
    cursor_.showAt(cell);
    hovered_.reset();
    update();
    spoken_.follow();
}

void BoardView::goToNextMark() {
    setFocus();
    if (const std::optional<Cell> next = cursor_.nextAmong(markedCells(marks_)))
        visit(*next);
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
    spoken_.refresh();
    spoken_.follow();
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
    spoken_.refresh();
    announce(spokenPop(game_, lastPop_));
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
    if (wasSelected || (listener_.hoverSelects() && hovered_ && !echo)) {
        listener_.pop(cell);
    } else {
        announce(spokenSelection(game_, selection_.size()));
        listener_.selected();
    }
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

} // namespace parlor::bubbles

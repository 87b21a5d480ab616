#include "games/mines/view/field.h"

#include "ui/look/style.h"
#include "ui/widgets/paused.h"

#include <QScrollBar>

#include <cmath>

namespace parlor::mines {
namespace {

using namespace ui;

constexpr int smallestCell = 16;
constexpr int largestCell = 112;
constexpr double coverLeavesMs = 100;
constexpr int coverSteps = 6;
constexpr int hoveredKeys = 100;
constexpr int coverKeys = 200;

} // namespace

Field::Field(QWidget* parent, const Session<Game>& session, const Clock& clock, Listener listener)
    : QAbstractScrollArea(parent), session_(session), listener_(std::move(listener)), ripple_(clock, [this] {
          const QRectF area = rectOf({rippleCells_.left(), rippleCells_.top()}) |
                              rectOf({rippleCells_.right(), rippleCells_.bottom()});
          viewport()->update(area.toAlignedRect().adjusted(-1, -1, 1, 1));
      }) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(QString::fromStdString(say("Minefield")));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    showGame();
}

int Field::cellSideIn(QSize room) const {
    const double ratio = devicePixelRatioF();
    const double side =
        std::min(room.width() * ratio / game().size().width, room.height() * ratio / game().size().height);
    return std::clamp(static_cast<int>(side), qRound(smallestCell * ratio), qRound(largestCell * ratio));
}

QSize Field::fit(QSize room) const {
    const double side = cellSideIn(room) / devicePixelRatioF();
    const QSize cells(qCeil(game().size().width * side), qCeil(game().size().height * side));
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const QSize bars(cells.height() > room.height() ? bar : 0, cells.width() > room.width() ? bar : 0);
    return (cells + bars).boundedTo(room);
}

QPoint Field::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRectF Field::rectOf(Cell cell) const {
    const double ratio = devicePixelRatioF();
    const int side = cellSide();
    return {QPointF(QPoint(cell.x, cell.y) * side - scrolled()) / ratio, QSizeF(side, side) / ratio};
}

std::optional<Cell> Field::cellAt(QPointF position) const {
    const QPointF inCells = (position * devicePixelRatioF() + scrolled()) / cellSide();
    const Cell cell{qFloor(inCells.x()), qFloor(inCells.y())};
    const bool inside = QRectF(viewport()->rect()).contains(position) && game().size().contains(cell);
    return inside ? std::optional(cell) : std::nullopt;
}

void Field::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

void Field::updateScrollBars() {
    const int side = cellSide();
    const QSize cells = QSize(game().size().width, game().size().height) * side;
    // Without the bars first, so that two bars cannot keep each other in view.
    const QSize whole = size() * devicePixelRatioF();
    const bool fits = cells.width() <= whole.width() && cells.height() <= whole.height();
    const QSize seen = fits ? whole : viewport()->size() * devicePixelRatioF();
    const auto setUp = [side](QScrollBar* bar, int content, int window) {
        bar->setRange(0, std::max(content - window, 0));
        bar->setPageStep(window);
        bar->setSingleStep(side);
    };
    setUp(horizontalScrollBar(), cells.width(), seen.width());
    setUp(verticalScrollBar(), cells.height(), seen.height());
}

void Field::scrollTo(Cell cell) {
    const int side = cellSide();
    const auto reveal = [side](QScrollBar* bar, int index) {
        bar->setValue(
            std::min(std::max(bar->value(), (index + 2) * side - bar->pageStep()), (index - 1) * side));
    };
    reveal(horizontalScrollBar(), cell.x);
    reveal(verticalScrollBar(), cell.y);
}

void Field::showGame() {
    const bool sameSize = shown_.size() == game().size();
    const bool byKeyboard = cursor_.visible();
    ripple_.finish();
    shown_ = Grid<Sight>(game().size(), Sight::Covered);
    forEachCell(game().size(), [this](Cell cell) { shown_[cell] = game().sight(cell); });
    ghost_.reset();
    if (!sameSize)
        overlay_ = {};
    delays_ = Grid<float>(game().size(), -1);
    gesture_ = {};
    pointed_.reset();
    const Cell middle{game().size().width / 2, game().size().height / 2};
    const bool marked = game().deal().first && !game().started();
    const Cell usual = sameSize && (byKeyboard || game().started()) ? cursor_.cell() : middle;
    cursor_.hideAt(marked ? *game().deal().first : usual);
    if (byKeyboard)
        cursor_.show();
    updateScrollBars();
    if (game().deal().first && (marked || !sameSize))
        scrollTo(*game().deal().first);
    viewport()->update();
}

void Field::showMove(Cell origin) {
    ripple_.finish();
    rippleCells_ = {origin.x, origin.y, 1, 1};
    std::vector<Cell> leaving;
    double furthest = 0;
    forEachCell(game().size(), [&](Cell cell) {
        delays_[cell] = -1;
        const Sight sight = game().sight(cell);
        if (std::exchange(shown_[cell], sight) == sight)
            return;
        rippleCells_ |= QRect(cell.x, cell.y, 1, 1);
        if (isNumber(sight) || session_.over()) {
            delays_[cell] = static_cast<float>(std::hypot(cell.x - origin.x, cell.y - origin.y));
            furthest = std::max<double>(furthest, delays_[cell]);
            leaving.push_back(cell);
        }
    });
    const double msPerCell = std::min(14.0, (catchUpMs - coverLeavesMs) / std::max(furthest, 1.0));
    for (const Cell cell : leaving)
        delays_[cell] *= static_cast<float>(msPerCell);
    repaintAround(game().deal().first);
    ripple_.start(leaving.empty() ? 0 : furthest * msPerCell + coverLeavesMs);
}

Intent Field::intentAt(Intent meant, Cell cell) const {
    return meant == Intent::Open && isNumber(shown_[cell]) && listener_.leftClickChords() ? Intent::Chord
                                                                                          : meant;
}

Sight Field::drawnSight(Cell cell) const {
    const Sight sight = shown_[cell];
    if (!pressing() || !pointed_ || (sight != Sight::Covered && sight != Sight::Question))
        return sight;
    const int reach = intentAt(gesture_.armed(), *pointed_) == Intent::Chord ? 1 : 0;
    return std::max(std::abs(cell.x - pointed_->x), std::abs(cell.y - pointed_->y)) <= reach ? pressedSight
                                                                                             : sight;
}

void Field::repaintAround(std::optional<Cell> cell) {
    if (cell)
        viewport()->update(scaled(rectOf(*cell), 3).toAlignedRect().adjusted(-1, -1, 1, 1));
}

QRectF Field::ghostArea() const {
    const QRectF first = rectOf({0, 0});
    const QPointF tip = first.topLeft() + QPointF(ghost_->x, ghost_->y) * first.width() / TrackPoint::perCell;
    return centredIn({tip, tip}, {64, 64});
}

void Field::showGhost(std::optional<TrackPoint> point) {
    if (ghost_)
        viewport()->update(ghostArea().toAlignedRect());
    ghost_ = point;
    if (ghost_)
        viewport()->update(ghostArea().toAlignedRect());
}

void Field::showMarkings(Markings markings, Scroll scroll) {
    const bool wasEmpty = overlay_.empty();
    if (scroll == Scroll::ToMarks) {
        for (const auto& [cell, sign] : markings.signs)
            if (sign != Sign::CountedMine)
                scrollTo(cell);
        if (markings.ringed)
            scrollTo(*markings.ringed);
    }
    overlay_.setMarkings(std::move(markings));
    if (!wasEmpty || !overlay_.empty())
        viewport()->update();
}

void Field::showChances(std::optional<Analysis> analysis) {
    if (analysis || overlay_.chances())
        viewport()->update();
    overlay_.setChances(std::move(analysis));
}

void Field::pointAt(const QMouseEvent& event) {
    listener_.pointed((event.position() * devicePixelRatioF() + scrolled()) / cellSide(), event.buttons());
    const std::optional<Cell> cell = cellAt(event.position());
    if (cell == pointed_)
        return;
    if (cursor_.visible() && listener_.keysActAtPointer()) {
        repaintAround(cursor_.cell());
        cursor_.hideAt(cursor_.cell());
    }
    repaintAround(std::exchange(pointed_, cell));
    repaintAround(cell);
}

void Field::mousePressEvent(QMouseEvent* event) {
    if (session_.paused()) {
        listener_.resume();
        return;
    }
    if (session_.over())
        return;
    pointAt(*event);
    repaintAround(cursor_.cell());
    cursor_.hideAt(pointed_.value_or(cursor_.cell()));
    const Intent intent = gesture_.press(event->buttons() | event->button());
    repaintAround(pointed_);
    if (intent != Intent::Nothing && pointed_)
        listener_.act(intent, *pointed_);
    listener_.pressed();
}

void Field::mouseMoveEvent(QMouseEvent* event) {
    pointAt(*event);
}

void Field::mouseReleaseEvent(QMouseEvent* event) {
    pointAt(*event);
    const Intent intent = gesture_.release();
    repaintAround(pointed_);
    if (intent != Intent::Nothing && pointed_)
        listener_.act(intentAt(intent, *pointed_), *pointed_);
    listener_.pressed();
}

void Field::leaveEvent(QEvent* /*event*/) {
    repaintAround(std::exchange(pointed_, std::nullopt));
}

void Field::obey(Key key, bool repeated) {
    if (key >= Key::Up) {
        cursor_.move((key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0),
                     (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0), game().size());
        scrollTo(cursor_.cell());
        return;
    }
    if (repeated)
        return;
    const bool atPointer = listener_.keysActAtPointer() && !cursor_.visible();
    if (atPointer && !pointed_)
        return;
    const Cell cell = atPointer ? *pointed_ : cursor_.cell();
    if (atPointer) {
        cursor_.hideAt(cell);
    } else {
        cursor_.show();
        scrollTo(cell);
    }
    const Intent opening = key == Key::Chord || isNumber(shown_[cell]) ? Intent::Chord : Intent::Open;
    listener_.act(key == Key::Flag ? Intent::Flag : opening, cell);
}

void Field::keyPressEvent(QKeyEvent* event) {
    const std::optional<Key> key = listener_.keyFor(*event);
    const Cell before = cursor_.cell();
    if (session_.paused() && (event->key() == Qt::Key_Space || isEnter(*event)))
        listener_.resume();
    else if (session_.paused() || session_.over())
        event->ignore();
    else if (key)
        obey(*key, event->isAutoRepeat());
    else if (cursor_.steer(*event, game().size()))
        scrollTo(cursor_.cell());
    else
        QAbstractScrollArea::keyPressEvent(event);
    repaintAround(before);
    repaintAround(cursor_.cell());
}

void Field::paintEvent(QPaintEvent* event) {
    const Look& look = currentLook();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), look.card);
    if (session_.paused()) {
        paintPaused(painter, viewport()->rect(), look);
        return;
    }
    const int side = cellSide();
    const double ratio = devicePixelRatioF();
    art_.prepare(look, {side, side});
    painter.save();
    useDevicePixels(painter);
    painter.translate(-scrolled());
    const QRectF area(QPointF(event->rect().topLeft()) * ratio + scrolled(),
                      QSizeF(event->rect().size()) * ratio);
    paintCells(painter, inset(area, -1).toAlignedRect(), side);
    paintMarkers(painter, side);
    painter.restore();
    if (ghost_)
        paintPointer(painter, ghostArea().center(), ghost_->buttons != 0, look);
}

void Field::paintCells(QPainter& painter, const QRect& area, int side) {
    const Look& look = currentLook();
    const auto pictureOf = [&](Sight sight, Lighting lighting) -> const QPixmap& {
        return art_.picture(
            static_cast<int>(sight) + (lighting == Lighting::Hovered ? hoveredKeys : 0), {side, side},
            [&](QPainter& canvas, const QRectF& rect) { paintCell(canvas, rect, sight, look, lighting); },
            look.card);
    };
    const Cell first = game().size().clamp({area.left() / side, area.top() / side});
    const Cell last = game().size().clamp({area.right() / side, area.bottom() / side});
    const double elapsed = ripple_.elapsedMs();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Cell cell{x, y};
            const QPoint at = QPoint(x, y) * side;
            const bool rippling = ripple_.running() && delays_[cell] >= 0;
            const double progress = rippling ? (elapsed - delays_[cell]) / coverLeavesMs : 1;
            const Lighting lighting =
                cell == pointed_ && !session_.over() ? Lighting::Hovered : Lighting::Plain;
            painter.drawPixmap(at, pictureOf(progress < 0 ? Sight::Covered : drawnSight(cell), lighting));
            // The clicked cell was already drawn pressed, so its cover must not come back.
            if (progress >= 0 && progress < 1 && delays_[cell] > 0 && shown_[cell] != Sight::Flag)
                paintLeavingCover(painter, at, side, progress);
        }
    }
    if (!overlay_.empty())
        overlay_.paint(painter, shown_, first, last, side);
}

void Field::paintLeavingCover(QPainter& painter, QPoint at, int side, double progress) {
    const int step = static_cast<int>(progress * coverSteps);
    painter.drawPixmap(
        at, art_.picture(coverKeys + step, {side, side}, [&](QPainter& canvas, const QRectF& rect) {
            const double gone = (step + 1.0) / (coverSteps + 1);
            canvas.setOpacity(1 - gone * gone);
            paintCell(canvas, scaled(rect, 1 - 0.7 * gone), Sight::Covered, currentLook());
        }));
}

void Field::paintMarkers(QPainter& painter, int side) {
    const Look& look = currentLook();
    const auto squareOf = [side](Cell cell) { return QRectF(cell.x * side, cell.y * side, side, side); };
    if (const std::optional<Cell> first = game().deal().first; first && !game().started()) {
        fillCircle(painter, squareOf(*first).center(), side * 0.32, look.accent);
        fillCircle(painter, squareOf(*first).center(), side * 0.21, look.onAccent);
        fillCircle(painter, squareOf(*first).center(), side * 0.11, look.accent);
    }
    if (cursor_.visible() && !session_.over())
        paintCursor(painter, squareOf(cursor_.cell()), look);
}

} // namespace parlor::mines

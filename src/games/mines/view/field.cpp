#include "games/mines/view/field.h"

#include "games/mines/view/spoken.h"
#include "ui/access/speech.h"
#include "ui/look/style.h"
#include "ui/look/window_size.h"
#include "ui/widgets/paused.h"
#include "ui/widgets/scrolling.h"

#include <QApplication>
#include <QScrollBar>

#include <cmath>

namespace parlor::mines {
namespace {

using namespace ui;

constexpr int smallestCell = 16;
constexpr int longTouchMs = 350;

} // namespace

Field::Field(QWidget* parent, std::unique_ptr<FieldSource> source, const Clock& clock, Listener listener)
    : QAbstractScrollArea(parent), source_(std::move(source)), listener_(std::move(listener)),
      cells_(*source_, clock,
             [this](const QRect& cells) {
                 const QRectF area =
                     rectOf({cells.left(), cells.top()}) | rectOf({cells.right(), cells.bottom()});
                 viewport()->update(area.toAlignedRect().adjusted(-1, -1, 1, 1));
             }),
      spoken_(this, {.count = [this] { return cells_.sights().size().area(); },
                     .current = [this] { return cells_.sights().size().indexOf(cursor_.cell()); },
                     .name = [this](int index) { return spoken(cells_.sights().size().cellAt(index)); },
                     .description =
                         [this](int index) {
                             return source_->paused()
                                        ? QString()
                                        : spokenSurroundings(cells_.sights(),
                                                             cells_.sights().size().cellAt(index));
                         },
                     .rect = [this](int index) { return rectOf(cells_.sights().size().cellAt(index)); },
                     .visit = [this](int index) { visit(cells_.sights().size().cellAt(index)); }}) {
    longTouch_.setSingleShot(true);
    longTouch_.callOnTimeout([this] { flagByLongTouch(); });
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
    const auto sidesIn = [&](QSize size) {
        return std::array{std::floor(size.width() * ratio / source_->size().width),
                          std::floor(size.height() * ratio / source_->size().height)};
    };
    if (fixedSide_ > 0)
        return std::min(qRound(fixedSide_ * ratio * zoom_), qRound(largestCell * ratio));
    double side = std::ranges::min(sidesIn(room));
    // A board that a finger has to pan anyway fills the room in one direction, and pans in the other.
    if (const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        side < smallestCell * ratio && isCompact())
        side = std::min(std::ranges::max(sidesIn(room - QSize(bar, bar))), 2 * smallestCell * ratio);
    return std::min(qRound(std::max(side, std::round(smallestCell * ratio)) * zoom_),
                    qRound(largestCell * ratio));
}

void Field::setZoom(double zoom) {
    zoom_ = zoom;
    afterResize_ = Scroll::Stay; // The player has chosen what to look at.
    fitScrollBars(*this, source_->size(), cellSide());
    viewport()->update();
}

void Field::setFixedSide(int side) {
    fixedSide_ = side;
    setZoom(zoom_);
}

void Field::cancelPress() {
    longTouch_.stop();
    gesture_ = {};
    repaintAround(std::exchange(pointed_, std::nullopt));
    listener_.pressed();
}

QSize Field::fit(QSize room) const {
    const double side = cellSideIn(room) / devicePixelRatioF();
    const QSize cells(qCeil(source_->size().width * side), qCeil(source_->size().height * side));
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
    const bool inside = QRectF(viewport()->rect()).contains(position) && source_->size().contains(cell);
    return inside ? std::optional(cell) : std::nullopt;
}

void Field::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBars(*this, source_->size(), cellSide());
    if (const std::optional<Cell> start = markedStart())
        scrollTo(*start);
    if (afterResize_ == Scroll::ToMarks)
        scrollToMarks();
}

void Field::scrollTo(Cell cell) {
    scrollToCell(*this, cell, cellSide());
}

/// The most telling cell comes last, since not all may fit.
void Field::scrollToMarks() {
    const Markings& markings = overlay_.markings();
    for (const auto& [cell, sign] : markings.signs)
        if (sign != Sign::CountedMine)
            scrollTo(cell);
    for (const std::optional<Cell> cell : {markings.ringed, markings.judged})
        if (cell)
            scrollTo(*cell);
}

void Field::showGame() {
    const bool sameSize = cells_.sights().size() == source_->size();
    const bool byKeyboard = cursor_.visible();
    cells_.showGame();
    ghost_.reset();
    if (!sameSize)
        overlay_ = {};
    gesture_ = {};
    pointed_.reset();
    const Cell middle{source_->size().width / 2, source_->size().height / 2};
    const std::optional<Cell> start = markedStart();
    const Cell usual = sameSize && (byKeyboard || source_->started()) ? cursor_.cell() : middle;
    cursor_.hideAt(start.value_or(usual));
    if (byKeyboard)
        cursor_.show();
    fitScrollBars(*this, source_->size(), cellSide());
    if (const std::optional<Cell> first = source_->first(); first && (start || !sameSize))
        scrollTo(*first);
    viewport()->update();
    spoken_.refresh();
    spoken_.follow();
}

void Field::showEdit() {
    if (cells_.sights().size() != source_->size()) {
        showGame();
        return;
    }
    cells_.showGame();
    viewport()->update();
    spoken_.refresh();
}

void Field::showPause() {
    viewport()->update();
    spoken_.refresh();
    if (hasFocus() && screenReaderListens() && QApplication::activeModalWidget() == nullptr)
        announce(spoken(cursor_.cell()));
}

void Field::showMove(Cell origin) {
    cells_.showMove(origin);
    repaintAround(source_->first());
    spoken_.refresh();
}

Intent Field::intentAt(Intent meant, Cell cell) const {
    if (meant != Intent::Open)
        return meant;
    if (isNumber(cells_.sights()[cell]))
        return listener_.leftClickChords() || listener_.clickFlags() ? Intent::Chord : meant;
    return listener_.clickFlags() ? Intent::Flag : meant;
}

QString Field::spoken(Cell cell) const {
    return source_->paused() ? qsay("Paused") : spokenCell(cells_.sights(), overlay_, cell);
}

void Field::visit(Cell cell) {
    cursor_.showAt(cell);
    scrollTo(cell);
    viewport()->update();
    spoken_.follow();
}

void Field::goToNextMark() {
    setFocus();
    if (const std::optional<Cell> next = cursor_.nextAmong(markedCells(overlay_.markings())))
        visit(*next);
}

CellLayer::Pointer Field::pointer() const {
    if (!pressing() || !pointed_)
        return {pointed_};
    return {pointed_, intentAt(gesture_.armed(), *pointed_) == Intent::Chord ? 1 : 0};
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
    overlay_.setMarkings(std::move(markings));
    afterResize_ = scroll;
    if (scroll == Scroll::ToMarks)
        scrollToMarks();
    spoken_.refresh();
    if (screenReaderListens())
        announceMarks(markedCells(overlay_.markings()), [this](Cell cell) { return spoken(cell); });
    if (!wasEmpty || !overlay_.empty())
        viewport()->update();
}

void Field::showChances(std::optional<Analysis> analysis) {
    if (analysis || overlay_.chances())
        viewport()->update();
    overlay_.setChances(std::move(analysis));
    spoken_.refresh();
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
    if (source_->paused()) {
        listener_.resume();
        return;
    }
    if (source_->over())
        return;
    pointAt(*event);
    repaintAround(cursor_.cell());
    cursor_.hideAt(pointed_.value_or(cursor_.cell()));
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen)
        longTouch_.start(longTouchMs);
    const Intent intent = gesture_.press(event->buttons() | event->button());
    repaintAround(pointed_);
    if (intent != Intent::Nothing && pointed_)
        listener_.act(intent, *pointed_);
    listener_.pressed();
}

void Field::flagByLongTouch() {
    if (!pressing() || !pointed_ || isNumber(cells_.sights()[*pointed_]))
        return;
    gesture_.release();
    repaintAround(pointed_);
    listener_.act(Intent::Flag, *pointed_);
    listener_.pressed();
}

void Field::mouseMoveEvent(QMouseEvent* event) {
    pointAt(*event);
}

void Field::mouseReleaseEvent(QMouseEvent* event) {
    pointAt(*event);
    longTouch_.stop();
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
                     (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0), source_->size());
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
    const Intent opening =
        key == Key::Chord || isNumber(cells_.sights()[cell]) ? Intent::Chord : Intent::Open;
    listener_.act(key == Key::Flag ? Intent::Flag : opening, cell);
}

void Field::keyPressEvent(QKeyEvent* event) {
    const std::optional<Key> key = listener_.keyFor(*event);
    const Cell before = cursor_.cell();
    if (source_->paused() && (event->key() == Qt::Key_Space || isEnter(*event)))
        listener_.resume();
    else if (source_->paused() || (source_->over() && key && *key < Key::Up))
        event->ignore();
    else if (key)
        obey(*key, event->isAutoRepeat());
    else if (cursor_.steer(*event, source_->size()))
        scrollTo(cursor_.cell());
    else if (!listener_.typed(event->key(), cursor_.visible() ? before : pointed_.value_or(before)))
        QAbstractScrollArea::keyPressEvent(event);
    repaintAround(before);
    repaintAround(cursor_.cell());
    if (cursor_.cell() != before)
        spoken_.follow();
}

void Field::focusOutEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

void Field::focusInEvent(QFocusEvent* event) {
    cursor_.follow(*event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        scrollTo(cursor_.cell());
    viewport()->update();
}

void Field::paintEvent(QPaintEvent* event) {
    const Look& look = currentLook();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), look.card);
    if (source_->paused()) {
        paintPaused(painter, viewport()->rect(), look);
        if (cursor_.visible() && hasFocus())
            strokeRounded(painter, viewport()->rect(), look.controlRadius, look.accent, 2);
        return;
    }
    const int side = cellSide();
    const double ratio = devicePixelRatioF();
    painter.save();
    useDevicePixels(painter);
    painter.translate(-scrolled());
    const QRectF area(QPointF(event->rect().topLeft()) * ratio + scrolled(),
                      QSizeF(event->rect().size()) * ratio);
    const QRect pixels = inset(area, -1).toAlignedRect();
    const Cell first = source_->size().clamp({pixels.left() / side, pixels.top() / side});
    const Cell last = source_->size().clamp({pixels.right() / side, pixels.bottom() / side});
    cells_.paint(painter, first, last, side, pointer());
    if (!overlay_.empty())
        overlay_.paint(painter, cells_.sights(), first, last, side);
    paintMarkers(painter, side);
    painter.restore();
    if (ghost_)
        paintPointer(painter, ghostArea().center(), ghost_->buttons != 0, look);
}

void Field::paintMarkers(QPainter& painter, int side) {
    const Look& look = currentLook();
    const auto squareOf = [side](Cell cell) { return QRectF(cell.x * side, cell.y * side, side, side); };
    if (const std::optional<Cell> first = markedStart()) {
        fillCircle(painter, squareOf(*first).center(), side * 0.32, look.accent);
        fillCircle(painter, squareOf(*first).center(), side * 0.21, look.onAccent);
        fillCircle(painter, squareOf(*first).center(), side * 0.11, look.accent);
    }
    if (cursor_.visible() && hasFocus())
        paintCursor(painter, squareOf(cursor_.cell()), look);
}

} // namespace parlor::mines

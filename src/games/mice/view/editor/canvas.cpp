#include "games/mice/view/editor/canvas.h"

#include "games/mice/formats/draft.h"
#include "games/mice/view/editor/edits.h"
#include "games/mice/view/editor/palette.h"
#include "ui/access/focus_ring.h"
#include "ui/widgets/scrolling.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QTimer>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr int usualTile = 14;
constexpr int largestTile = 64;

QRect areaBetween(Cell one, Cell other) {
    return QRect(one.x, one.y, 1, 1) | QRect(other.x, other.y, 1, 1);
}

bool isClipboardKey(const QKeyEvent& event) {
    return event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut) ||
           event.matches(QKeySequence::Paste);
}

} // namespace

Canvas::Canvas(Listener listener)
    : listener_(std::move(listener)), tiles_(screenSize, Tile::Empty),
      zoom_(new PanAndZoom(*this, *viewport(), PanAndZoom::OneFinger::Draws,
                           {.zoomed =
                                [this](double zoom) {
                                    scale_ = zoom;
                                    fitScrollBars(*this, tiles_.size(), side());
                                    scrollContentsBy(0, 0);
                                },
                            .pressCancelled = [this] { cancelStroke(); },
                            .leastZoom = [this] { return std::min(fittingSide() / usualSide(), 1.0); }})) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(qsay("The level's tiles"));
    showFocusOn(this);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void Canvas::cancelStroke() {
    pan_.reset();
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt)) {
        tiles_ = stroke->before;
        selection_ = stroke->moved;
        viewport()->update();
    }
}

double Canvas::fittingSide() const {
    const QSizeF room = QSizeF(size()) * devicePixelRatioF();
    return std::max(
        std::floor(std::min(room.width() / tiles_.size().width, room.height() / tiles_.size().height)), 1.0);
}

/// A long level is shown as large as one screen of it would be.
double Canvas::usualSide() const {
    const double ratio = devicePixelRatioF();
    const double bar = verticalScrollBar()->sizeHint().width();
    const double ofOneScreen =
        std::min(width() * ratio / screenSize.width, (height() - bar) * ratio / screenSize.height);
    return std::max({fittingSide(), std::floor(ofOneScreen), std::round(usualTile * ratio)});
}

int Canvas::side() const {
    return std::min(qRound(std::max(usualSide() * scale_, fittingSide())),
                    qRound(largestTile * devicePixelRatioF()));
}

QRectF Canvas::partInView() const {
    return QRectF(-QPointF(origin()) / side(), QSizeF(viewport()->size()) * devicePixelRatioF() / side()) &
           QRectF(0, 0, tiles_.size().width, tiles_.size().height);
}

void Canvas::centreOn(QPointF place) {
    horizontalScrollBar()->setValue(qRound(place.x() * side()) - horizontalScrollBar()->pageStep() / 2);
    verticalScrollBar()->setValue(qRound(place.y() * side()) - verticalScrollBar()->pageStep() / 2);
}

void Canvas::showWholeLevel() {
    zoom_->zoomBy(0);
}

void Canvas::showStart() {
    zoom_->reset();
    const Cell start =
        std::ranges::count(tiles_, Tile::Start) > 0 ? startOf(tiles_) : Cell{0, tiles_.size().height};
    // The canvas has its size only once it is laid out.
    QTimer::singleShot(0, this, [this, start] { centreOn(QPointF(start.x, start.y)); });
}

void Canvas::scrollContentsBy(int /*dx*/, int /*dy*/) {
    viewport()->update();
    listener_.viewChanged();
}

/// With room for the art that reaches past its tile.
void Canvas::updateCells(const QRect& cells) {
    constexpr int margin = 4;
    viewport()->update(
        inset(rectOf({cells.left() - 2, cells.top() - 2}) | rectOf({cells.right() + 2, cells.bottom() + 2}),
              -margin)
            .toAlignedRect());
}

/// The level's top left corner, in device pixels.
QPoint Canvas::origin() const {
    const QSize spare =
        viewport()->size() * devicePixelRatioF() - QSize(tiles_.size().width, tiles_.size().height) * side();
    return {std::max(spare.width() / 2, 0) - horizontalScrollBar()->value(),
            std::max(spare.height() / 2, 0) - verticalScrollBar()->value()};
}

QRectF Canvas::rectOf(Cell cell) const {
    return {QPointF(origin() + QPoint(cell.x, cell.y) * side()) / devicePixelRatioF(),
            QSizeF(side(), side()) / devicePixelRatioF()};
}

Cell Canvas::cellAt(QPointF position) const {
    const QPointF inTiles = (position * devicePixelRatioF() - origin()) / side();
    return {qFloor(inTiles.x()), qFloor(inTiles.y())};
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    // Levels are built from the floor up, so the view keeps its distance from there.
    const int fromFloor = verticalScrollBar()->maximum() - verticalScrollBar()->value();
    fitScrollBars(*this, tiles_.size(), side());
    verticalScrollBar()->setValue(verticalScrollBar()->maximum() - fromFloor);
    listener_.viewChanged();
}

void Canvas::showTiles(const Level& tiles, Scenery scenery) {
    const bool resizes = tiles.size() != tiles_.size();
    if (tiles != tiles_) {
        stroke_.reset();
        selection_.reset();
        floating_.reset();
    }
    tiles_ = tiles;
    picture_.scenery = scenery;
    picture_.route.clear();
    picture_.reach.reset();
    if (resizes) {
        cursor_.hideAt(tiles_.size().clamp(cursor_.cell()));
        fitScrollBars(*this, tiles_.size(), side());
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
    scrollContentsBy(0, 0);
}

void Canvas::showRoute(Trail route) {
    picture_.route = std::move(route);
    viewport()->update();
}

void Canvas::showReach(std::optional<Grid<std::uint8_t>> touched) {
    picture_.reach = std::move(touched);
    viewport()->update();
}

void Canvas::setTool(Tool tool) {
    finish();
    tool_ = tool;
    viewport()->setCursor(tool == Tool::Hand ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (tool == Tool::Select || tool == Tool::Hand)
        return;
    selection_.reset();
    floating_.reset();
    viewport()->update();
}

void Canvas::lift() {
    if (floating_)
        return;
    floating_ = {cutOut(tiles_, *selection_), tiles_};
    fillArea(floating_->second, *selection_, Tile::Empty);
}

void Canvas::begin(Cell cell, Tile tile) {
    stroke_ = Stroke{cell, cell, tile, tiles_};
    if (selection_ || tool_ == Tool::Fill)
        viewport()->update();
    if (selection_ && selection_->contains(cell.x, cell.y)) {
        stroke_->moved = selection_;
        lift();
    } else {
        selection_.reset();
        floating_.reset();
    }
    if (tool_ == Tool::Fill && !stroke_->moved)
        floodFill(tiles_, cell, tile);
    drag(cell);
}

void Canvas::drag(Cell cell) {
    Stroke& stroke = *stroke_;
    QRect changed = areaBetween(stroke.last, cell) | selection_.value_or(QRect());
    if (tool_ == Tool::Rectangle)
        changed |= areaBetween(stroke.from, cell);
    if (stroke.moved) {
        selection_ = stroke.moved->translated(cell.x - stroke.from.x, cell.y - stroke.from.y);
        tiles_ = floating_->second;
        stamp(tiles_, {selection_->left(), selection_->top()}, floating_->first);
    } else if (tool_ == Tool::Select) {
        selection_ = areaBetween(stroke.from, cell);
    } else if (tool_ == Tool::Rectangle) {
        tiles_ = stroke.before;
        fillArea(tiles_, areaBetween(stroke.from, cell), stroke.tile);
    } else if (tool_ == Tool::Brush) {
        // Start is dragged along, and must not leave holes behind.
        if (stroke.tile == Tile::Start)
            tiles_ = stroke.before;
        drawLine(tiles_, stroke.last, cell, stroke.tile);
    }
    stroke.last = cell;
    if (stroke.tile == Tile::Start || stroke.moved)
        viewport()->update(); // Start has left a place that may be anywhere.
    updateCells(changed | selection_.value_or(QRect()));
    listener_.viewChanged();
}

void Canvas::finish() {
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
        stroke && stroke->before != tiles_)
        listener_.edited(tiles_);
}

void Canvas::selectAll() {
    selection_ = {0, 0, tiles_.size().width, tiles_.size().height};
    floating_.reset();
    viewport()->update();
    listener_.selected();
}

void Canvas::copy() const {
    if (selection_)
        QGuiApplication::clipboard()->setText(qtext(clipText(cutOut(tiles_, *selection_))));
}

void Canvas::clear() {
    if (!selection_ || stroke_)
        return;
    lift();
    tiles_ = std::exchange(floating_, std::nullopt)->second;
    selection_.reset();
    listener_.edited(tiles_);
}

void Canvas::paste() {
    if (stroke_)
        return;
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const std::optional<Level> piece = parseClip(text);
    const auto fits = [this](Size size) { return tiles_.size().contains({size.width - 1, size.height - 1}); };
    if (!piece || (!fits(piece->size()) && !flawOf(*piece))) {
        listener_.pastedOther(text);
        return;
    }
    const Cell corner{std::max(std::min(pointed().x, tiles_.size().width - piece->size().width), 0),
                      std::max(std::min(pointed().y, tiles_.size().height - piece->size().height), 0)};
    selection_ = {corner.x, corner.y, piece->size().width, piece->size().height};
    floating_ = {*piece, tiles_};
    stamp(tiles_, corner, *piece);
    viewport()->update();
    listener_.selected();
    listener_.edited(tiles_);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (!stroke_ && (event->button() == Qt::MiddleButton || tool_ == Tool::Hand))
        pan_ = {event->position(), {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
    if (stroke_ || !tiles_.size().contains(cell))
        return;
    moveCursorTo(cell);
    if (event->modifiers().testFlag(Qt::ControlModifier))
        listener_.picked(tiles_[cell]);
    else if (!pan_)
        begin(cell, event->button() == Qt::RightButton ? Tile::Empty : tile_);
}

void Canvas::moveCursorTo(Cell cell) {
    updateCells(areaBetween(pointed(), pointed()));
    updateCells(areaBetween(cell, cell));
    cursor_.hideAt(cell);
    listener_.pointed();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (pan_) {
        constexpr int shortestPan = 4;
        const QPoint way = ((event->position() - pan_->from) * devicePixelRatioF()).toPoint();
        pan_->moved = pan_->moved || way.manhattanLength() > shortestPan;
        horizontalScrollBar()->setValue(pan_->scrolled.x() - way.x());
        verticalScrollBar()->setValue(pan_->scrolled.y() - way.y());
        return;
    }
    const Cell cell = tiles_.size().clamp(cellAt(event->position()));
    if (cell == cursor_.cell())
        return;
    moveCursorTo(cell);
    if (!stroke_)
        return;
    drag(cell);
    if (!viewport()->rect().contains(event->position().toPoint()))
        scrollToCell(*this, cell, side());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Pan> pan = std::exchange(pan_, std::nullopt);
        pan && !pan->moved && event->button() == Qt::MiddleButton)
        listener_.picked(tiles_[pointed()]);
    finish();
}

/// The wheel goes sideways with Shift, and also where the level is no higher than the view.
void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double tilesToANotch = 3;
    QPointF way =
        event->pixelDelta().isNull() || event->device()->type() != QInputDevice::DeviceType::TouchPad
            ? QPointF(event->angleDelta()) / 120 * tilesToANotch * std::max(side(), usualTile)
            : QPointF(event->pixelDelta()) * devicePixelRatioF();
    if (way.x() == 0 &&
        (event->modifiers().testFlag(Qt::ShiftModifier) || verticalScrollBar()->maximum() == 0))
        way = way.transposed();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(way.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(way.y()));
    moveCursorTo(tiles_.size().clamp(cellAt(event->position())));
    if (stroke_)
        drag(pointed());
}

bool Canvas::event(QEvent* event) {
    // The window has these keys for game IDs.
    if (event->type() == QEvent::ShortcutOverride && isClipboardKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (isClipboardKey(*event)) {
        copy();
        if (event->matches(QKeySequence::Cut))
            clear();
    } else if (cursor_.steer(*event, tiles_.size())) {
        scrollToCell(*this, pointed(), side());
        listener_.pointed();
        if (stroke_)
            drag(pointed());
    } else if (event->key() == Qt::Key_Space && tool_ != Tool::Hand) {
        // A rectangle, a selection and a move need a second press.
        const bool ends = stroke_.has_value();
        if (!ends)
            begin(pointed(), tile_);
        if (ends || (!stroke_->moved && (tool_ == Tool::Brush || tool_ == Tool::Fill)))
            finish();
    } else if (event->key() == Qt::Key_Escape && (stroke_ || selection_)) {
        tiles_ = stroke_ ? std::exchange(stroke_, std::nullopt)->before : tiles_;
        selection_.reset();
        floating_.reset();
    } else if (const std::optional<Tile> tile = tileForKey(*event)) {
        listener_.picked(*tile);
    } else {
        event->ignore();
    }
    viewport()->update();
}

void Canvas::paintEvent(QPaintEvent* event) {
    const Look& look = currentLook();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), look.ground);
    useDevicePixels(painter);
    const int size = side();
    const QRect whole(origin(), QSize(tiles_.size().width, tiles_.size().height) * size);
    const QRect seen = whole & QRect({}, viewport()->size() * devicePixelRatioF());
    const QRectF asked = event->rect();
    const QRect wanted =
        seen & inset(QRectF(asked.topLeft() * devicePixelRatioF(), asked.size() * devicePixelRatioF()), -1)
                   .toAlignedRect();
    if (wanted.isEmpty())
        return;
    painter.setClipRect(wanted);
    painter.translate(whole.topLeft());
    picture_.paint(painter, tiles_, size, seen.translated(-whole.topLeft()),
                   wanted.translated(-whole.topLeft()));

    const auto pixelsOf = [size](const QRect& area) {
        return QRectF(area.topLeft() * size, area.size() * size);
    };
    if (selection_) {
        painter.fillRect(pixelsOf(*selection_), faded(look.accent, 0.2));
        strokeRounded(painter, pixelsOf(*selection_), 0, look.light, 3);
        strokeRounded(painter, pixelsOf(*selection_), 0, look.accent, 2);
    }
    if (cursor_.visible() || underMouse())
        paintCursor(painter, pixelsOf({pointed().x, pointed().y, 1, 1}), look);
}

} // namespace parlor::mice

#include "games/mice/view/editor/canvas.h"

#include "games/mice/formats/draft.h"
#include "games/mice/view/editor/edits.h"
#include "games/mice/view/editor/palette.h"
#include "ui/access/focus_ring.h"
#include "ui/widgets/pan_and_zoom.h"
#include "ui/widgets/scrolling.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr int smallestTile = 14;
constexpr int largestTile = 64;

QRect areaBetween(Cell one, Cell other) {
    return QRect(one.x, one.y, 1, 1) | QRect(other.x, other.y, 1, 1);
}

bool isClipboardKey(const QKeyEvent& event) {
    return event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut) ||
           event.matches(QKeySequence::Paste);
}

} // namespace

Canvas::Canvas(Listener listener) : listener_(std::move(listener)), tiles_(screenSize, Tile::Empty) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(qsay("The level's tiles"));
    showFocusOn(this);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    new PanAndZoom(*this, *viewport(), PanAndZoom::OneFinger::Draws,
                   {.zoomed =
                        [this](double zoom) {
                            zoom_ = zoom;
                            fitScrollBars(*this, tiles_.size(), side());
                            viewport()->update();
                        },
                    .pressCancelled = [this] { cancelStroke(); }});
}

void Canvas::cancelStroke() {
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt)) {
        tiles_ = stroke->before;
        selection_ = stroke->moved;
        viewport()->update();
    }
}

int Canvas::side() const {
    const double ratio = devicePixelRatioF();
    const double fitting =
        std::min(width() * ratio / tiles_.size().width, height() * ratio / tiles_.size().height);
    return std::min(qRound(std::max(std::floor(fitting), std::round(smallestTile * ratio)) * zoom_),
                    qRound(largestTile * ratio));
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
    viewport()->update();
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
    if (std::exchange(tool_, tool) == tool)
        return;
    finish();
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
    viewport()->update();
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
    const std::optional<Level> piece = parseClip(QGuiApplication::clipboard()->text().toStdString());
    if (!piece || stroke_) {
        listener_.refused(
            qsay("The clipboard holds no tiles. Copy a selection, or cells with codes such as W and E."));
        return;
    }
    const Cell corner{std::max(std::min(pointed().x, tiles_.size().width - piece->size().width), 0),
                      std::max(std::min(pointed().y, tiles_.size().height - piece->size().height), 0)};
    selection_ = {corner.x, corner.y, piece->size().width, piece->size().height};
    floating_ = {*piece, tiles_};
    stamp(tiles_, corner, *piece);
    listener_.edited(tiles_);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (stroke_ || !tiles_.size().contains(cell))
        return;
    cursor_.hideAt(cell);
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ControlModifier))
        listener_.picked(tiles_[cell]);
    else
        begin(cell, event->button() == Qt::RightButton ? Tile::Empty : tile_);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = tiles_.size().clamp(cellAt(event->position()));
    if (cell == cursor_.cell())
        return;
    cursor_.hideAt(cell);
    listener_.pointed();
    if (stroke_)
        drag(cell);
    viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    finish();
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
    } else if (event->key() == Qt::Key_Space) {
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

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), look.ground);
    useDevicePixels(painter);
    const int size = side();
    const QRect whole(origin(), QSize(tiles_.size().width, tiles_.size().height) * size);
    const QRect seen = whole & QRect({}, viewport()->size() * devicePixelRatioF());
    if (seen.isEmpty())
        return;
    painter.setClipRect(seen);
    painter.translate(whole.topLeft());
    picture_.paint(painter, tiles_, size, seen.translated(-whole.topLeft()));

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

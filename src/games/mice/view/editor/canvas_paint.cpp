#include "games/mice/view/art/backdrop.h"
#include "games/mice/view/editor/canvas.h"

namespace parlor::mice {

using namespace ui;

void Canvas::paintMarks(QPainter& painter, const QRect& cells) {
    const Look& look = currentLook();
    const int size = side();
    const QColor lines = faded(inkOn(sprites_.scenery().skyBottom), 0.1);
    for (int x = cells.left(); x <= cells.right(); ++x)
        painter.fillRect(x * size, cells.top() * size, 1, cells.height() * size, lines);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        painter.fillRect(cells.left() * size, y * size, cells.width() * size, 1, lines);

    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile tile = tiles_[{x, y}];
            const QRect square(x * size, y * size, size, size);
            if (tile == Tile::SnakeSpawn)
                sprites_.paintSnake(painter, {square.center().x(), square.bottom() + 1}, 1, 1);
            if (!touched_ || (*touched_)[{x, y}] != 0 || isSolid(tile))
                continue;
            painter.fillRect(square, faded(look.shade, 0.2));
            painter.fillRect(square,
                             QBrush(faded(inkOn(sprites_.scenery().skyBottom), 0.4), Qt::BDiagPattern));
            if (isLetter(tile) || tile == Tile::End)
                strokeRounded(painter, inset(square, -2), size * 0.25, look.alarm,
                              std::max(size * 0.12, 2.0));
        }
    }
    paintPath(painter, route_, size, look.pieces[2], look);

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
    sprites_.prepare(look, setting_, size);
    backdrop_.prepare(look, seen.size());
    painter.drawPixmap(seen.topLeft(), backdrop_.picture(
                                           static_cast<int>(setting_), seen.size(),
                                           [&](QPainter& canvas, const QRectF& rect) {
                                               paintBackdrop(canvas, rect, sprites_.scenery());
                                           },
                                           Qt::black));
    painter.setClipRect(seen);
    painter.translate(whole.topLeft());
    const QRect inLevel = seen.translated(-whole.topLeft());
    const QRect cells(QPoint(inLevel.left() / size, inLevel.top() / size),
                      QPoint(inLevel.right() / size, inLevel.bottom() / size));
    sprites_.paintTiles(painter, tiles_, tiles_, cells.adjusted(-1, -1, 1, 1), 0);
    paintMarks(painter, cells);
}

} // namespace parlor::mice

#include "games/mice/view/editor/level_picture.h"

#include "games/mice/view/art/backdrop.h"
#include "ui/look/paint.h"
#include "ui/look/style.h"

namespace parlor::mice {

using namespace ui;

void LevelPicture::paint(QPainter& painter, const Level& tiles, int size, const QRect& seen) {
    const Look& look = currentLook();
    sprites_.prepare(look, scenery, size);
    backdrop_.prepare(look, seen.size());
    painter.drawPixmap(seen.topLeft(), backdrop_.picture(
                                           static_cast<int>(scenery), seen.size(),
                                           [&](QPainter& canvas, const QRectF& rect) {
                                               paintBackdrop(canvas, rect, sprites_.colours());
                                           },
                                           Qt::black));
    const QRect cells(QPoint(seen.left() / size, seen.top() / size),
                      QPoint(seen.right() / size, seen.bottom() / size));
    sprites_.paintTiles(painter, tiles, tiles, cells.adjusted(-1, -1, 1, 1), 0);
    paintMarks(painter, tiles, size, cells);
}

void LevelPicture::paintMarks(QPainter& painter, const Level& tiles, int size, const QRect& cells) {
    const Look& look = currentLook();
    const QColor lines = faded(inkOn(sprites_.colours().skyBottom), 0.1);
    for (int x = cells.left(); x <= cells.right(); ++x)
        painter.fillRect(x * size, cells.top() * size, 1, cells.height() * size, lines);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        painter.fillRect(cells.left() * size, y * size, cells.width() * size, 1, lines);

    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile tile = tiles[{x, y}];
            const QRect square(x * size, y * size, size, size);
            if (tile == Tile::SnakeSpawn)
                sprites_.paintSnake(painter, {square.center().x(), square.bottom() + 1}, 1, 1);
            if (!reach || (*reach)[{x, y}] != 0 || isSolid(tile))
                continue;
            painter.fillRect(square, faded(look.shade, 0.2));
            painter.fillRect(square,
                             QBrush(faded(inkOn(sprites_.colours().skyBottom), 0.4), Qt::BDiagPattern));
            if (isLetter(tile) || tile == Tile::End)
                strokeRounded(painter, inset(square, -2), size * 0.25, look.alarm,
                              std::max(size * 0.12, 2.0));
        }
    }
    paintPath(painter, route, size, look.pieces[2], look);
}

} // namespace parlor::mice

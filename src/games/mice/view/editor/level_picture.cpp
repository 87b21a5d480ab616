#include "games/mice/view/editor/level_picture.h"

#include "games/mice/view/art/backdrop.h"
#include "ui/look/paint.h"
#include "ui/look/style.h"

namespace parlor::mice {

using namespace ui;

namespace {

QColor flatColourOf(Tile tile, const SceneryColours& colours) {
    switch (tile) {
    case Tile::Empty: return mixed(colours.skyTop, colours.skyBottom, 0.5);
    case Tile::Wall: return colours.scenery == Scenery::Plain ? colours.soilEdge : colours.soil;
    case Tile::Destructible: return crateColour();
    case Tile::Ledge: return 0xDDAE6B_rgb;
    case Tile::Spring: return 0x35C9B4_rgb;
    case Tile::Spike:
    case Tile::SnakeSpawn: return 0xE5322D_rgb;
    case Tile::Start:
    case Tile::Checkpoint: return 0x2FD07A_rgb;
    case Tile::End: return 0xFFBF2B_rgb;
    }
    return 0xB45FE0_rgb;
}

} // namespace

QImage flatPicture(const Level& tiles, const SceneryColours& colours,
                   const std::optional<Grid<std::uint8_t>>& reach) {
    QImage picture(tiles.size().width, tiles.size().height, QImage::Format_Indexed8);
    // A tile's character is its colour's index, and the upper half is for what is out of reach.
    constexpr int characters = 128;
    picture.setColorCount(2 * characters);
    for (int index = 0; index < characters; ++index) {
        const auto tile = static_cast<Tile>(index);
        const QColor colour = flatColourOf(tile, colours);
        picture.setColor(index, colour.rgb());
        picture.setColor(characters + index,
                         (tile == Tile::Empty ? mixed(colour, Qt::gray, 0.45) : colour).rgb());
    }
    for (int y = 0; y < picture.height(); ++y) {
        uchar* row = picture.scanLine(y);
        for (int x = 0; x < picture.width(); ++x)
            row[x] = static_cast<uchar>(static_cast<int>(tiles[{x, y}]) +
                                        (reach && (*reach)[{x, y}] == 0 ? characters : 0));
    }
    return picture.convertToFormat(QImage::Format_RGB32);
}

void LevelPicture::paint(QPainter& painter, const Level& tiles, int size, const QRect& seen,
                         const QRect& wanted) {
    constexpr int smallestArt = 12;
    const Look& look = currentLook();
    if (size < smallestArt * painter.device()->devicePixelRatioF()) {
        painter.drawImage(QRect(0, 0, tiles.size().width * size, tiles.size().height * size),
                          flatPicture(tiles, coloursOf(scenery, look), reach));
        paintPath(painter, route, size, look.pieces[2], look);
        return;
    }
    sprites_.prepare(look, scenery, size);
    backdrop_.prepare(look, seen.size());
    painter.drawPixmap(seen.topLeft(), backdrop_.picture(
                                           static_cast<int>(scenery), seen.size(),
                                           [&](QPainter& canvas, const QRectF& rect) {
                                               paintBackdrop(canvas, rect, sprites_.colours());
                                           },
                                           Qt::black));
    const QRect cells(QPoint(wanted.left() / size, wanted.top() / size),
                      QPoint(wanted.right() / size, wanted.bottom() / size));
    sprites_.paintTiles(painter, tiles, tiles, cells.adjusted(-1, -1, 1, 1));
    paintMarks(painter, tiles, size,
               cells.adjusted(-1, -1, 1, 1) & QRect(0, 0, tiles.size().width, tiles.size().height));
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

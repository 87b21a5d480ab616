#include "games/mice/view/art/stills.h"

#include "games/mice/view/art/backdrop.h"

#include <QPainterPath>

namespace parlor::mice {
namespace {

using namespace ui;

/// `level` with its outermost columns repeated, so that ground fills a wide picture.
Level widened(const Level& level, int extra) {
    Level wide({level.size().width + 2 * extra, level.size().height});
    forEachCell(wide.size(), [&](Cell cell) {
        const Cell source{cell.x - extra, cell.y};
        const Tile edge = level[level.size().clamp(source)];
        wide[cell] = level.size().contains(source) || edge == Tile::Wall ? edge : Tile::Empty;
    });
    return wide;
}

void paintStill(QPainter& painter, QSize pixels, const Look& look, const Level& level, Scenery scenery,
                Cell mouse, const MouseSprite& figure) {
    const int side =
        std::max(std::min(pixels.width() / level.size().width, pixels.height() / level.size().height), 1);
    const int extra = (pixels.width() / side - level.size().width) / 2 + 1;
    const Level wide = widened(level, extra);
    Sprites sprites;
    sprites.prepare(look, scenery, side);
    paintBackdrop(painter, QRect({}, pixels), sprites.colours());

    painter.translate(
        QPoint((pixels.width() - wide.size().width * side) / 2, pixels.height() - wide.size().height * side));
    sprites.paintTiles(painter, wide, wide, {0, 0, wide.size().width, wide.size().height});
    const auto feetOn = [side](Cell cell) { return QPoint(cell.x * side + side / 2, (cell.y + 1) * side); };
    forEachCell(wide.size(), [&](Cell cell) {
        if (wide[cell] == Tile::SnakeSpawn)
            sprites.paintSnake(painter, feetOn(cell), -1, 1);
    });
    sprites.paintMouse(painter, feetOn({mouse.x + extra, mouse.y}), figure);
}

Drawing still(Level level, Scenery scenery, Cell mouse, MouseSprite figure) {
    return [level = std::move(level), scenery, mouse, figure](QPainter& painter, const QRectF& rect,
                                                              const Look& look) {
        const double ratio = painter.deviceTransform().m11();
        QPixmap scene((rect.size() * ratio).toSize());
        QPainter canvas(&scene);
        paintStill(canvas, scene.size(), look, level, scenery, mouse, figure);
        canvas.end();

        QBrush picture(scene);
        picture.setTransform(QTransform::fromTranslate(rect.left(), rect.top()).scale(1 / ratio, 1 / ratio));
        fillRounded(painter, rect, look.controlRadius, picture);
        paintWell(painter, rect, Qt::transparent, look);
    };
}

} // namespace

Drawing levelPicture(const Level& level, Scenery scenery) {
    // A draft may lack its Start, and the mouse is then out of the picture.
    const bool hasStart = std::ranges::count(level, Tile::Start) > 0;
    const Cell start = hasStart ? startOf(level) : Cell{0, level.size().height - 1};
    Level screen(
        {std::min(level.size().width, screenSize.width), std::min(level.size().height, screenSize.height)});
    const Cell corner{
        std::clamp(start.x - screenSize.width / 3, 0, level.size().width - screen.size().width),
        std::clamp(start.y - screenSize.height / 2, 0, level.size().height - screen.size().height)};
    forEachCell(screen.size(), [&](Cell cell) {
        screen[cell] = level[{corner.x + cell.x, corner.y + cell.y}];
    });
    return still(screen, scenery, hasStart ? startOf(screen) : Cell{0, screenSize.height + 2}, {});
}

Drawing sketch(const std::vector<std::string>& rows, Scenery scenery, Cell mouse, MouseSprite figure) {
    Level level({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    forEachCell(level.size(), [&](Cell cell) { level[cell] = static_cast<Tile>(rows[cell.y][cell.x]); });
    return still(std::move(level), scenery, mouse, figure);
}

Drawing portrait(Pose pose) {
    return [pose](QPainter& painter, const QRectF& rect, const Look& /*look*/) {
        painter.save();
        painter.translate(rect.center().x() - rect.width() * 0.03, rect.bottom() - 1);
        painter.scale(rect.height() / 55, rect.height() / 55);
        paintMouse(painter, pose, 0);
        painter.restore();
    };
}

} // namespace parlor::mice

#include "games/mice/view/art/sprites.h"

#include "ui/look/paint.h"

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QRectF oneTile(0, 0, 1, 1);
constexpr QRectF tallTile(0, -0.5, 1, 1.5);
constexpr QRectF aroundTile(-0.5, -0.5, 2, 2);
constexpr QRectF aroundSnake(-0.8, -0.85, 1.6, 0.9);
constexpr double bobHeight = 0.1;
constexpr std::array scaleOfBuild{0.46, 1.0, 1.3};

QRectF aroundMouse(Build build) {
    const double scale = scaleOfBuild.at(static_cast<std::size_t>(build));
    return {-1.05 * scale, -1.85 * scale, 2.1 * scale, 1.95 * scale};
}

int variantAt(Cell cell) {
    const auto mixedBits = static_cast<unsigned>(cell.x * 7919 + cell.y * 104729) * 2654435761U;
    return static_cast<int>((mixedBits >> 13U) % tileVariants);
}

/// Ground runs on past the edges of the level.
bool isWall(const Level& tiles, Cell cell) {
    return tiles.valueOr(cell, Tile::Wall) == Tile::Wall;
}

Mount mountOf(const Level& tiles, Cell cell) {
    if (isFloor(tiles.valueOr({cell.x, cell.y + 1}, Tile::Wall)))
        return Mount::Floor;
    return isSolid(tiles.valueOr({cell.x, cell.y - 1}, Tile::Empty)) ? Mount::Ceiling : Mount::Air;
}

} // namespace

QRectF letterExtent(Cell cell) {
    return oneTile.adjusted(0, -bobHeight, 0, 0).translated(cell.x, cell.y);
}

QRectF springExtent(Cell cell) {
    return tallTile.translated(cell.x, cell.y);
}

QRectF snakeExtent(QPointF feet) {
    return aroundSnake.translated(feet);
}

QRectF mouseExtent(QPointF feet, Build build) {
    return aroundMouse(build).translated(feet);
}

void Sprites::prepare(const Look& look, Scenery scenery, int side) {
    cache_.prepare(look, {side, static_cast<int>(scenery)});
    colours_ = &coloursOf(scenery, look);
    side_ = side;
}

void Sprites::stamp(QPainter& painter, QPoint anchor, Kind kind, int variant, const QRectF& extent,
                    const std::function<void(QPainter&)>& draw) {
    const QRect pixels = QRectF(extent.topLeft() * side_, extent.size() * side_).toAlignedRect();
    painter.drawPixmap(anchor + pixels.topLeft(),
                       cache_.picture(variant * 16 + static_cast<int>(kind), pixels.size(),
                                      [&](QPainter& canvas, const QRectF&) {
                                          canvas.translate(-pixels.topLeft());
                                          canvas.scale(side_ / artTile, side_ / artTile);
                                          draw(canvas);
                                      }));
}

void Sprites::paintTiles(QPainter& painter, const Level& level, const Level& tiles, const QRect& cells,
                         const TileMoment& moment) {
    const QRect visible = cells & QRect(0, 0, level.size().width, level.size().height);
    const auto forEachVisible = [&](const auto& paint) {
        for (int y = visible.top(); y <= visible.bottom(); ++y)
            for (int x = visible.left(); x <= visible.right(); ++x)
                paint(Cell{x, y});
    };
    // Prizes first, so that the ground hides the light around them.
    forEachVisible([&](Cell cell) { paintPrize(painter, level, tiles, cell, moment.seconds); });
    forEachVisible([&](Cell cell) { paintScenery(painter, tiles, cell, moment); });
}

void Sprites::paintScenery(QPainter& painter, const Level& tiles, Cell cell, const TileMoment& moment) {
    const QPoint corner = QPoint(cell.x, cell.y) * side_;
    const auto [x, y] = cell;
    const int variant = variantAt(cell);
    const Tile tile = tiles[cell];
    if (tile == Tile::Wall) {
        const OpenSides open{!isWall(tiles, {x, y - 1}), !isWall(tiles, {x + 1, y}),
                             !isWall(tiles, {x, y + 1}), !isWall(tiles, {x - 1, y})};
        stamp(painter, corner, Kind::Ground, open.key() * tileVariants + variant, oneTile,
              [&](QPainter& canvas) { paintGround(canvas, open, variant, *colours_); });
    } else if (tile == Tile::Spike) {
        const Mount mount = mountOf(tiles, cell);
        stamp(painter, corner, Kind::Spike, static_cast<int>(mount), oneTile,
              [&](QPainter& canvas) { paintSpike(canvas, mount, *colours_); });
    } else if (tile == Tile::Destructible) {
        stamp(painter, corner, Kind::Crate, 0, oneTile, [](QPainter& canvas) {
            paintSvg(canvas, {0, 0, 32, 32}, "art/crate");
        });
    } else if (tile == Tile::Ledge) {
        const OpenSides open{.right = tiles.valueOr({x + 1, y}, tile) != tile,
                             .left = tiles.valueOr({x - 1, y}, tile) != tile};
        stamp(painter, corner, Kind::Ledge, open.key(), {0, 0, 1, 0.5},
              [&](QPainter& canvas) { paintLedge(canvas, open, *colours_); });
    } else if (tile == Tile::Spring) {
        const bool stretched = moment.stretchedSpring == cell;
        stamp(painter, corner, Kind::Spring, stretched ? 1 : 0, tallTile,
              [&](QPainter& canvas) { paintSpring(canvas, stretched); });
    } else if (tile == Tile::Checkpoint) {
        const bool raised = moment.home.value_or(cell) == cell;
        stamp(painter, corner, Kind::Flag, raised ? 1 : 0, tallTile,
              [&](QPainter& canvas) { paintCheckpoint(canvas, raised); });
    } else if (tile == Tile::Empty && tiles.valueOr({x, y + 1}, Tile::Empty) == Tile::Wall) {
        stamp(painter, corner, Kind::Tufts, variant, {0, 0.5, 1, 0.5},
              [&](QPainter& canvas) { paintTufts(canvas, variant, *colours_); });
    }
}

void Sprites::paintPrize(QPainter& painter, const Level& level, const Level& tiles, Cell cell,
                         double seconds) {
    const QPoint corner = QPoint(cell.x, cell.y) * side_;
    const Tile tile = tiles[cell];
    const char letter = static_cast<char>(level[cell]);
    if (tile == Tile::End || isLetter(tile))
        stamp(painter, corner, Kind::Halo, 0, aroundTile,
              [&](QPainter& canvas) { paintHalo(canvas, *colours_); });
    if (tile == Tile::Start) {
        stamp(painter, corner, Kind::Door, 0, {-0.25, -1, 1.5, 2}, [](QPainter& canvas) {
            paintSvg(canvas, {-6, -26, 44, 58}, "art/door");
        });
    } else if (tile == Tile::End) {
        stamp(painter, corner, Kind::Cheese, 0, aroundTile, [](QPainter& canvas) {
            paintSvg(canvas, {-6, -8.5, 44, 44}, "art/cheese");
        });
    } else if (isLetter(tile)) {
        const QPoint bob(0, qRound((std::sin(seconds * 2.6 + cell.x) - 1) * side_ * bobHeight / 2));
        stamp(painter, corner + bob, Kind::Letter, letter, oneTile, [&](QPainter& canvas) {
            paintLetter(canvas, {2.5, 2, 27, 27}, letter);
        });
    } else if (isLetter(level[cell])) {
        stamp(painter, corner, Kind::Trace, letter, oneTile,
              [&](QPainter& canvas) { paintLetterTrace(canvas, letter, *colours_); });
    }
}

void Sprites::paintSnake(QPainter& painter, QPoint feet, int direction, int frame) {
    stamp(painter, feet, Kind::Snake, frame * 2 + (direction > 0 ? 1 : 0), aroundSnake,
          [&](QPainter& canvas) {
              canvas.scale(direction, 1);
              mice::paintSnake(canvas, frame);
          });
}

void Sprites::paintMouse(QPainter& painter, QPoint feet, const MouseSprite& figure) {
    const int build = static_cast<int>(figure.build);
    const double scale = scaleOfBuild.at(build);
    const int variant = ((static_cast<int>(figure.pose) * poseFrames + figure.frame) * 3 + build) * 2 +
                        (figure.facing > 0 ? 1 : 0);
    stamp(painter, feet, Kind::Mouse, variant, aroundMouse(figure.build), [&](QPainter& canvas) {
        canvas.scale(figure.facing * scale, scale);
        mice::paintMouse(canvas, figure.pose, figure.frame);
    });
}

} // namespace parlor::mice

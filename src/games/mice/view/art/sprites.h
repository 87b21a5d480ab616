#pragma once

#include "games/mice/rules/level.h"
#include "games/mice/view/art/creatures.h"
#include "games/mice/view/art/tiles.h"
#include "ui/look/art_cache.h"

namespace parlor::mice {

enum class Build { Small, Usual, Grown };

struct MouseSprite {
    Pose pose = Pose::Idle;
    int frame = 0;
    int facing = 1;
    Build build = Build::Usual;
};

/// How a level's things look at one moment of a run.
struct TileMoment {
    double seconds = 0; ///< Makes the letters bob.
    std::optional<Cell> home;
    std::optional<Cell> stretchedSpring;
};

/// What each can cover, in tiles.
QRectF letterExtent(Cell cell);
QRectF springExtent(Cell cell);
QRectF snakeExtent(QPointF feet);
QRectF mouseExtent(QPointF feet, Build build);

/// Draws a level's things from pictures cached for one tile size. The painter counts device pixels, with
/// the level's top left corner at (0, 0).
class Sprites {
public:
    void prepare(const ui::Look& look, Scenery scenery, int side);

    int side() const { return side_; }
    const SceneryColours& colours() const { return *colours_; }

    /// `level` is as it was made and `tiles` as it is now.
    void paintTiles(QPainter& painter, const Level& level, const Level& tiles, const QRect& cells,
                    const TileMoment& moment = {});
    void paintSnake(QPainter& painter, QPoint feet, int direction, int frame);
    void paintMouse(QPainter& painter, QPoint feet, const MouseSprite& figure);

private:
    enum class Kind {
        Ground,
        Tufts,
        Spike,
        Crate,
        Door,
        Cheese,
        Halo,
        Letter,
        Trace,
        Snake,
        Mouse,
        Ledge,
        Spring,
        Flag
    };

    /// `extent` is what `draw` covers, in tiles from `anchor`. `draw` counts 32 to a tile.
    void stamp(QPainter& painter, QPoint anchor, Kind kind, int variant, const QRectF& extent,
               const std::function<void(QPainter&)>& draw);
    void paintScenery(QPainter& painter, const Level& tiles, Cell cell, const TileMoment& moment);
    void paintPrize(QPainter& painter, const Level& level, const Level& tiles, Cell cell, double seconds);

    ui::ArtCache cache_;
    const SceneryColours* colours_ = nullptr;
    int side_ = 0;
};

} // namespace parlor::mice

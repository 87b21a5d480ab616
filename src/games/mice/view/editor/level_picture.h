#pragma once

#include "games/mice/view/art/sprites.h"
#include "games/mice/view/trail.h"

namespace parlor::mice {

/// One pixel to a tile, for where tiles are too small for their art.
QImage flatPicture(const Level& tiles, const SceneryColours& colours,
                   const std::optional<Grid<std::uint8_t>>& reach = {});

/// Draws a level for the editor: its tiles on a grid, with what the prover has found.
class LevelPicture {
public:
    Scenery scenery = Scenery::Meadow;
    Trail route;
    /// The tiles that the mouse can touch. Without them, nothing is marked as out of reach.
    std::optional<Grid<std::uint8_t>> reach;

    /// In device pixels. Of `seen`, the part in view, it draws `wanted`. Both are measured from the level's
    /// top left corner.
    void paint(QPainter& painter, const Level& tiles, int size, const QRect& seen, const QRect& wanted);

private:
    void paintMarks(QPainter& painter, const Level& tiles, int size, const QRect& cells);

    Sprites sprites_;
    ui::ArtCache backdrop_;
};

} // namespace parlor::mice

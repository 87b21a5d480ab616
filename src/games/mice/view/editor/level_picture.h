#pragma once

#include "games/mice/view/art/sprites.h"
#include "games/mice/view/trail.h"

namespace parlor::mice {

/// Draws a level for the editor: its tiles on a grid, with what the prover has found.
class LevelPicture {
public:
    Scenery scenery = Scenery::Meadow;
    Trail route;
    /// The tiles that the mouse can touch. Without them, nothing is marked as out of reach.
    std::optional<Grid<std::uint8_t>> reach;

    /// In device pixels. `seen` is the part to draw, measured from the level's top left corner.
    void paint(QPainter& painter, const Level& tiles, int size, const QRect& seen);

private:
    void paintMarks(QPainter& painter, const Level& tiles, int size, const QRect& cells);

    Sprites sprites_;
    ui::ArtCache backdrop_;
};

} // namespace parlor::mice

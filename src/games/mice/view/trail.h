#pragma once

#include "games/mice/play/race.h"
#include "games/mice/view/art/sprites.h"

namespace parlor::mice {

struct Footprint {
    QPointF place; ///< In tiles.
    MouseSprite figure;
};
/// Where a mouse is at each tick, from before its first.
using Trail = std::vector<Footprint>;

Trail trailOf(Run run, std::span<const Input> inputs, int mostTicks = longestRace);

/// By what it is doing, apart from flinching, landing and cheering.
MouseSprite figureOf(const Run& run, int facing, int idleFrame);

/// As dots, with `side` device pixels to a tile.
void paintPath(QPainter& painter, const Trail& trail, int side, const QColor& colour, const ui::Look& look);

} // namespace parlor::mice

#pragma once

#include "games/mice/view/art/scenery.h"

#include <QPainter>

// Each is drawn on a tile from (0, 0) to (32, 32).
namespace parlor::mice {

constexpr double artTile = 32;
constexpr QRectF wholeTile(0, 0, artTile, artTile);

/// Which sides of a wall face the air.
struct OpenSides {
    bool top = false;
    bool right = false;
    bool bottom = false;
    bool left = false;

    int key() const { return (top ? 1 : 0) + (right ? 2 : 0) + (bottom ? 4 : 0) + (left ? 8 : 0); }
};

constexpr int tileVariants = 6;

void paintGround(QPainter& painter, OpenSides open, int variant, const SceneryColours& colours);
/// What grows in the air above the ground.
void paintTufts(QPainter& painter, int variant, const SceneryColours& colours);

enum class Mount { Floor, Ceiling, Air };

void paintSpike(QPainter& painter, Mount mount, const SceneryColours& colours);
/// `open` tells at which of its sides it ends.
void paintLedge(QPainter& painter, OpenSides open, const SceneryColours& colours);
/// Stretched, it reaches half a tile higher.
void paintSpring(QPainter& painter, bool stretched);
/// It is one and a half tiles high.
void paintCheckpoint(QPainter& painter, bool raised);
/// Where a taken letter will come back.
void paintLetterTrace(QPainter& painter, char letter, const SceneryColours& colours);
/// At any size, since the HUD shows letters too.
void paintLetter(QPainter& painter, const QRectF& rect, char letter);
/// A soft light around the tile, reaching half a tile past it.
void paintHalo(QPainter& painter, const SceneryColours& colours);

QColor crateColour();

} // namespace parlor::mice

#pragma once

#include "games/mice/rules/level.h"

#include <QRect>

// What the editor's tools do to tiles. Cells outside the level are left out, and Start stays one.
namespace parlor::mice {

void putTile(Level& tiles, Cell cell, Tile tile);
void drawLine(Level& tiles, Cell from, Cell to, Tile tile);
void fillArea(Level& tiles, const QRect& area, Tile tile);
/// Replaces the like tiles that are joined to `from` by their sides.
void floodFill(Level& tiles, Cell from, Tile tile);

Level cutOut(const Level& tiles, const QRect& area);
void stamp(Level& tiles, Cell corner, const Level& piece);
/// The bottom left corner stays, since levels stand on their floor.
Level resized(const Level& tiles, Size size);

} // namespace parlor::mice

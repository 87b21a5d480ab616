#pragma once

#include "games/mice/rules/level.h"

namespace parlor::mice {

// Lengths are in tenths of a pixel, and speeds in tenths of a pixel per tick.
constexpr int pixel = 10;
constexpr int tileSide = 32 * pixel;
constexpr int ticksPerSecond = 60;
constexpr int gravity = 4;
constexpr int fastestFall = 12 * pixel;

/// The column or row that a coordinate lies in, also left of and above the grid.
constexpr int tileIndex(int coordinate) {
    return (coordinate >= 0 ? coordinate : coordinate - tileSide + 1) / tileSide;
}

/// `right` and `bottom` lie just outside.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    Box moved(int dx, int dy) const { return {left + dx, top + dy, right + dx, bottom + dy}; }
    Box inset(int dx, int dy) const { return {left + dx, top + dy, right - dx, bottom - dy}; }
    bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

struct Shape {
    int width = 0;
    int height = 0;

    /// Standing with the middle of its feet at (x, y).
    Box at(int x, int y) const { return {x - width / 2, y - height, x + width / 2, y}; }
};

inline Box boxOf(Cell cell) {
    return {cell.x * tileSide, cell.y * tileSide, (cell.x + 1) * tileSide, (cell.y + 1) * tileSide};
}

template <class Visit>
void forEachTileIn(const Box& box, Visit visit) {
    for (int y = tileIndex(box.top); y <= tileIndex(box.bottom - 1); ++y)
        for (int x = tileIndex(box.left); x <= tileIndex(box.right - 1); ++x)
            visit(Cell{x, y});
}

inline bool isBlocked(const Level& level, const Box& box) {
    bool blocked = false;
    forEachTileIn(box, [&](Cell cell) { blocked = blocked || isSolid(tileAt(level, cell)); });
    return blocked;
}

} // namespace parlor::mice

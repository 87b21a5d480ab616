#pragma once

#include "core/grid.h"

#include <cstdint>
#include <string>

namespace parlor::mice {

constexpr Size screenSize{40, 24};
constexpr int largestSide = 400;

/// A letter's tile is its own capital, 'A' to 'Z'. These values go into a level's hash, so they never change.
enum class Tile : char {
    Empty = '.',
    Wall = '#',
    Destructible = '%',
    Spike = '^',
    Start = '@',
    End = '$',
    SnakeSpawn = '~',
    Ledge = '-', ///< It bears the mouse from above, and is air from every other side.
    Spring = '=',
    Checkpoint = '!',
};

constexpr bool isLetter(Tile tile) {
    return static_cast<char>(tile) >= 'A' && static_cast<char>(tile) <= 'Z';
}

constexpr bool isSolid(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Destructible || tile == Tile::Spring;
}

constexpr bool isFloor(Tile tile) {
    return isSolid(tile) || tile == Tile::Ledge;
}

/// A level has exactly one Start and at least one End.
using Level = Grid<Tile>;

/// Also works outside the grid, where the left, right and top are wall and the bottom is open.
inline Tile tileAt(const Level& level, Cell cell) {
    const bool below = cell.y >= level.size().height && cell.x >= 0 && cell.x < level.size().width;
    return level.valueOr(cell, below ? Tile::Empty : Tile::Wall);
}

Cell startOf(const Level& level);
/// In reading order.
std::string lettersOf(const Level& level);

/// FNV-1a of the size and the tiles. It names the level in a game ID.
std::uint64_t hashOf(const Level& level);

} // namespace parlor::mice

#include "games/mice/coach/proof/obstacle.h"

#include <utility>

namespace parlor::mice {
namespace {

/// How many tiles a jump surely climbs and clears, so that no less is blamed.
struct Range {
    int climb;
    int leap;
};

Range rangeWith(Powers powers) {
    const bool high = powers.has(Power::Jump);
    return {high ? 7 : 3, powers.has(Power::Speed) ? (high ? 15 : 11) : (high ? 9 : 6)};
}

/// Looks for a wall or a gap next to the nearest place, in the direction of End.
void lookAhead(const Level& level, int direction, Range range, Obstacle& obstacle) {
    const auto [x, y] = obstacle.nearest;
    int height = 0;
    while (height <= y && isSolid(tileAt(level, {x + direction, y - height})))
        ++height;
    // The mouse's middle may be past the edge of its floor.
    const int edge = isFloor(tileAt(level, {x, y + 1})) ? x : x - direction;
    const auto isOpen = [&](int column) {
        bool open = level.size().contains({column, y});
        for (int row = std::max(y - range.climb, 0); open && row <= y + 1; ++row)
            open = !isFloor(tileAt(level, {column, row}));
        return open;
    };
    int width = 0;
    while (isOpen(edge + (width + 1) * direction))
        ++width;
    if (height > range.climb && height <= y)
        obstacle = {Obstacle::Kind::Wall, height, {x + direction, y}};
    else if (width > range.leap && level.size().contains({edge + (width + 1) * direction, y}))
        obstacle = {Obstacle::Kind::Gap, width, {edge + direction, y + 1}};
}

void measure(const Level& level, const Flood& flood, Range range, Obstacle& obstacle) {
    std::vector<Cell> ends;
    int highest = level.size().height;
    forEachCell(level.size(), [&](Cell cell) {
        if (level[cell] == Tile::End && ends.size() < 64)
            ends.push_back(cell);
        highest = flood.stoodIn()[cell] != 0 ? std::min(highest, cell.y) : highest;
    });
    const bool stands = highest < level.size().height;
    obstacle.tiles = INT32_MAX;
    int direction = 0;
    forEachCell(level.size(), [&](Cell cell) {
        if ((stands ? flood.stoodIn() : flood.touched())[cell] == 0)
            return;
        for (const Cell end : ends) {
            if (const int distance = std::abs(end.x - cell.x) + std::abs(end.y - cell.y);
                distance < obstacle.tiles) {
                obstacle.tiles = distance;
                obstacle.nearest = cell;
                direction = end.x < cell.x ? -1 : 1;
            }
        }
    });
    if (const int above = highest - std::ranges::max(ends, {}, &Cell::y).y; stands && above > range.climb) {
        obstacle.kind = Obstacle::Kind::TooHigh;
        obstacle.tiles = above;
    } else if (stands) {
        lookAhead(level, direction, range, obstacle);
    }
}

} // namespace

bool isWalledIn(const Simulation& from, Damage damage) {
    const Level& tiles = from.terrain.tiles();
    const Size size{tiles.size().width, tiles.size().height + 1};
    Grid<std::uint8_t> reached(size);

    for (std::vector<Cell> open{
             size.clamp({tileIndex(from.vitals.mouse.x), tileIndex(from.vitals.mouse.y - 1)})};
         !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (tileAt(tiles, cell) == Tile::Wall || std::exchange(reached[cell], 1) != 0)
            continue;
        if (tileAt(tiles, cell) == Tile::End)
            return false;
        if (cell.y == tiles.size().height && damage == Damage::Allowed)
            open.push_back(from.home());
        for (const Cell next :
             {Cell{cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}})
            if (size.contains(next))
                open.push_back(next);
    }
    return true;
}

Obstacle obstacleOf(const Level& level, const Reach& reach) {
    Obstacle obstacle;
    measure(level, *reach.flood, rangeWith(reach.powers), obstacle);
    return obstacle;
}

} // namespace parlor::mice

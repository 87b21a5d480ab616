#include "games/mice/view/editor/edits.h"

namespace parlor::mice {

void putTile(Level& tiles, Cell cell, Tile tile) {
    if (!tiles.size().contains(cell))
        return;
    if (tile == Tile::Start && std::ranges::count(tiles, Tile::Start) > 0)
        tiles[startOf(tiles)] = Tile::Empty;
    tiles[cell] = tile;
}

void drawLine(Level& tiles, Cell from, Cell to, Tile tile) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = tile == Tile::Start ? steps : 0; step <= steps; ++step)
        putTile(tiles,
                {from.x + qRound(1.0 * (to.x - from.x) * step / steps),
                 from.y + qRound(1.0 * (to.y - from.y) * step / steps)},
                tile);
}

void fillArea(Level& tiles, const QRect& area, Tile tile) {
    if (tile == Tile::Start)
        putTile(tiles, {area.left(), area.bottom()}, tile);
    else
        stamp(tiles, {area.left(), area.top()}, Level({area.width(), area.height()}, tile));
}

void floodFill(Level& tiles, Cell from, Tile tile) {
    const Tile replaced = tiles[from];
    if (tile == Tile::Start || tile == replaced) {
        putTile(tiles, from, tile);
        return;
    }
    for (std::vector<Cell> open{from}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (tiles.valueOr({x, y}, tile) != replaced)
            continue;
        tiles[{x, y}] = tile;
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
}

Level cutOut(const Level& tiles, const QRect& area) {
    Level piece({area.width(), area.height()});
    forEachCell(piece.size(), [&](Cell cell) {
        piece[cell] = tiles.valueOr({area.left() + cell.x, area.top() + cell.y}, Tile::Empty);
    });
    return piece;
}

void stamp(Level& tiles, Cell corner, const Level& piece) {
    forEachCell(piece.size(), [&](Cell cell) {
        putTile(tiles, {corner.x + cell.x, corner.y + cell.y}, piece[cell]);
    });
}

Level resized(const Level& tiles, Size size) {
    return cutOut(tiles, {0, tiles.size().height - size.height, size.width, size.height});
}

} // namespace parlor::mice

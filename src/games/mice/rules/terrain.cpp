#include "games/mice/rules/terrain.h"

namespace parlor::mice {

Terrain::Terrain(Level tiles)
    : tiles_(std::move(tiles)), stride_(tiles_.size().width + 2 * margin),
      blocks_(static_cast<std::size_t>(stride_) * (tiles_.size().height + 2 * margin)) {
    forEachCell({stride_, tiles_.size().height + 2 * margin}, [this](Cell padded) {
        const Cell cell{padded.x - margin, padded.y - margin};
        blocks_[indexOf(cell)] = describe(cell);
    });
}

std::uint16_t Terrain::describe(Cell corner) const {
    unsigned bits = 0;
    for (int bit = 0; bit < 6; ++bit) {
        const Tile tile = at({corner.x + bit % 2, corner.y + bit / 2});
        bits |= (isSolid(tile) ? 1U : 0U) << bit;
        const bool thing =
            isLetter(tile) || tile == Tile::Spike || tile == Tile::End || tile == Tile::Checkpoint;
        bits |= (thing ? 1U : 0U) << (bit + thingShift);
        bits |= bit < 2 && (tile == Tile::Ledge || tile == Tile::Spring) ? specialFloorBit : 0U;
    }
    const bool crawlable =
        !isSolid(at(corner)) && at(corner) != Tile::Spike && isFloor(at({corner.x, corner.y + 1}));
    return bits | (crawlable ? crawlableBit : 0);
}

void Terrain::set(Cell cell, Tile tile) {
    tiles_[cell] = tile;
    for (int y = cell.y - 2; y <= cell.y; ++y)
        for (int x = cell.x - 1; x <= cell.x; ++x)
            blocks_[indexOf({x, y})] = describe({x, y});
}

} // namespace parlor::mice

#pragma once

#include "games/mice/rules/geometry.h"

#include <optional>

namespace parlor::mice {

/// A level's current tiles. Each cell caches bits for the block of two columns and three rows that starts at
/// it, so a collision test is one look-up. No box may span more than that, or lie further outside than a fall
/// takes it.
class Terrain {
public:
    explicit Terrain(Level tiles);

    const Level& tiles() const { return tiles_; }
    Tile at(Cell cell) const { return tileAt(tiles_, cell); }
    void set(Cell cell, Tile tile);

    bool blocks(const Box& box) const { return (blockUnder(box) & solidBits) != 0; }
    /// Whether the box touches a letter, a spike, a checkpoint or End.
    bool hasThingIn(const Box& box) const { return (blockUnder(box) & solidBits << thingShift) != 0; }
    /// The ledge or spring that feet on a row's top edge rest on, if they rest on one.
    std::optional<Cell> under(const Box& box, Tile tile) const {
        if (box.bottom % tileSide != 0)
            return std::nullopt;
        const Cell left{tileIndex(box.left), box.bottom / tileSide};
        if ((blocks_[indexOf(left)] & specialFloorBit) == 0)
            return std::nullopt;
        for (const Cell cell : {left, Cell{tileIndex(box.right - 1), left.y}})
            if (at(cell) == tile)
                return cell;
        return std::nullopt;
    }
    /// Whether a snake can be there: on a floor, and in no wall or spike.
    bool isCrawlable(Cell cell) const { return (blocks_[indexOf(cell)] & crawlableBit) != 0; }

    friend bool operator==(const Terrain& one, const Terrain& other) { return one.tiles_ == other.tiles_; }

private:
    static constexpr int margin = 6;
    static constexpr unsigned solidBits = 0x3F;
    static constexpr unsigned thingShift = 6;
    static constexpr unsigned crawlableBit = 0x1000;
    static constexpr unsigned specialFloorBit = 0x2000;

    int indexOf(Cell cell) const { return (cell.y + margin) * stride_ + cell.x + margin; }
    std::uint16_t describe(Cell corner) const;

    unsigned blockUnder(const Box& box) const {
        const auto tileOf = [](int coordinate) {
            return static_cast<unsigned>(coordinate + margin * tileSide) / tileSide;
        };
        const unsigned column = tileOf(box.left);
        const unsigned row = tileOf(box.top);
        const unsigned columns = tileOf(box.right - 1) > column ? 0x3F : 0x15;
        const unsigned covered = columns & ((4U << 2 * (tileOf(box.bottom - 1) - row)) - 1);
        return blocks_[row * stride_ + column] & (covered | covered << thingShift);
    }

    Level tiles_;
    int stride_;
    std::vector<std::uint16_t> blocks_;
};

} // namespace parlor::mice

#include "games/mice/coach/proof/bands.h"

namespace parlor::mice {

Bands::Bands(const Level& tiles, Shape shape, bool cratesBreak) : shape_(shape) {
    const auto [width, height] = tiles.size();
    const auto touching = [half = shape.width / 2](const Box& box) {
        return Stretch{box.left - half + 1, box.right + half - 1};
    };
    std::vector<Stretches> free;
    for (int row = -margin; row < height + margin; ++row) {
        Stretches closed;
        Stretches& solid = solid_.emplace_back();
        Stretches& floor = floor_.emplace_back();
        Stretches& springs = springs_.emplace_back();
        Stretches& sharp = sharp_.emplace_back();
        for (int column = -1; column <= width; ++column) {
            const Tile tile = tileAt(tiles, {column, row});
            if (isSolid(tile))
                append(solid, touching(boxOf({column, row})));
            if (isFloor(tile))
                append(floor, touching(boxOf({column, row})));
            if (tile == Tile::Spring)
                append(springs, touching(boxOf({column, row})));
            if (isSolid(tile) && (tile != Tile::Destructible || !cratesBreak))
                append(closed, touching(boxOf({column, row})));
            if (tile == Tile::Spike)
                append(sharp, touching(sharpPartOf({column, row})));
        }
        subtract({{0, width * tileSide}}, closed, free.emplace_back());
    }
    room_.resize(free.size());
    for (std::size_t top = 0; top + 2 < free.size(); ++top) {
        room_[top][0] = free[top];
        intersect(room_[top][0], free[top + 1], room_[top][1]);
        intersect(room_[top][1], free[top + 2], room_[top][2]);
    }
}

} // namespace parlor::mice

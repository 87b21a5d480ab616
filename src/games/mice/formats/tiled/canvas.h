#pragma once

#include "games/mice/formats/tiled/map.h"
#include "games/mice/rules/level.h"

namespace parlor::mice::tiled {

/// A rectangle of a map's cells, `last` included.
struct Extent {
    Cell first;
    Cell last;

    Size size() const { return {last.x - first.x + 1, last.y - first.y + 1}; }

    friend bool operator==(const Extent&, const Extent&) = default;
};

/// Holds tiles anywhere on an infinite map, as long as together they are no larger than a level.
class Canvas {
public:
    struct Mark {
        Tile tile = Tile::Empty;
        const Layer* layer = nullptr;
    };

    /// Throws InputError if the tiles would span more than a level may. The caller adds the location.
    void put(Cell cell, Mark mark);
    Mark at(Cell cell) const;
    /// The bounding box of all painted cells, air included.
    const std::optional<Extent>& painted() const { return painted_; }

private:
    Grid<Mark> marks_{{largestSide, largestSide}};
    std::optional<Extent> painted_;
};

} // namespace parlor::mice::tiled

#pragma once

#include "games/mice/coach/proof/stretches.h"
#include "games/mice/rules/simulation.h"

#include <optional>

namespace parlor::mice {

/// For a mouse of one shape, the places along each row at which it touches something.
class Bands {
public:
    /// With `cratesBreak`, a crate counts both as a floor and as free space.
    Bands(const Level& tiles, Shape shape, bool cratesBreak);

    Shape shape() const { return shape_; }
    /// The x positions at which the mouse fits with its feet at `y`.
    const Stretches& room(int y) const {
        const int top = tileIndex(y - shape_.height);
        return room_[top + margin][tileIndex(y - 1) - top];
    }
    /// The x positions at which a tile of this row can block the mouse.
    const Stretches& solid(int row) const { return solid_[row + margin]; }
    /// The same for a tile that can bear it, and for a spring.
    const Stretches& floor(int row) const { return floor_[row + margin]; }
    const Stretches& springs(int row) const { return springs_[row + margin]; }
    /// The x positions at which the mouse touches a spike of this row, if it is at that height.
    const Stretches& sharp(int row) const { return sharp_[row + margin]; }

private:
    static constexpr int margin = 6;

    Shape shape_;
    /// Indexed by the mouse's top row, and then by how many more rows it spans.
    std::vector<std::array<Stretches, 3>> room_;
    std::vector<Stretches> solid_;
    std::vector<Stretches> floor_;
    std::vector<Stretches> springs_;
    std::vector<Stretches> sharp_;
};

} // namespace parlor::mice

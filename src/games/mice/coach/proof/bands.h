#pragma once

#include "games/mice/coach/proof/stretches.h"
#include "games/mice/rules/simulation.h"

#include <optional>

namespace parlor::mice {

/// For a mouse of one shape, the places along each row at which it touches something.
class Bands {
public:
    /// Crates that can be broken both bear the mouse and let it pass.
    Bands(const Level& tiles, Shape shape, bool cratesBreak);

    Shape shape() const { return shape_; }
    /// Where it may fit with its feet at `y`.
    const Stretches& room(int y) const {
        const int top = tileIndex(y - shape_.height);
        return room_[top + margin][tileIndex(y - 1) - top];
    }
    /// Where a tile of this row may stop it.
    const Stretches& solid(int row) const { return solid_[row + margin]; }
    /// Where it touches the sharp part of a spike of this row, if it is at that height.
    const Stretches& sharp(int row) const { return sharp_[row + margin]; }

private:
    static constexpr int margin = 6;

    Shape shape_;
    /// By the top row, and by how many more rows the mouse is in.
    std::vector<std::array<Stretches, 3>> room_;
    std::vector<Stretches> solid_;
    std::vector<Stretches> sharp_;
};

} // namespace parlor::mice

#include "games/mice/formats/tiled/canvas.h"

#include "core/error.h"
#include "core/say.h"

namespace parlor::mice::tiled {
namespace {

/// Wraps a cell into the fixed grid. No level is larger than the grid, so its cells never collide.
Cell wrapped(Cell cell) {
    const auto wrap = [](int value) { return (value % largestSide + largestSide) % largestSide; };
    return {wrap(cell.x), wrap(cell.y)};
}

Extent including(Extent extent, Cell cell) {
    return {{std::min(extent.first.x, cell.x), std::min(extent.first.y, cell.y)},
            {std::max(extent.last.x, cell.x), std::max(extent.last.y, cell.y)}};
}

} // namespace

void Canvas::put(Cell cell, Mark mark) {
    const Extent grown = including(painted_.value_or(Extent{cell, cell}), cell);
    const Size size = grown.size();
    if (size.width > largestSide || size.height > largestSide)
        throw InputError(
            say("With this tile the level would be {0}x{1}, and it can have {2}x{2} tiles at most.",
                size.width, size.height, largestSide));
    painted_ = grown;
    marks_[wrapped(cell)] = mark;
}

Canvas::Mark Canvas::at(Cell cell) const {
    return painted_ && including(*painted_, cell) == *painted_ ? marks_[wrapped(cell)] : Mark{};
}

} // namespace parlor::mice::tiled

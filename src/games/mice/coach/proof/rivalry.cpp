#include "games/mice/coach/proof/rivalry.h"

#include <tuple>

namespace parlor::mice {

Rivalry::Rivalry(const Simulation& from, Powers powers) : powers_{powers, powers} {
    using enum Power;
    const Level& level = from.level();
    for (const auto& [one, other, letter] :
         {std::tuple{Jump, Speed, 'P'}, {Speed, Small, 'S'}, {Jump, Small, 'M'}}) {
        const auto tile = static_cast<Tile>(letter);
        if (!powers.has(one) || !powers.has(other) || from.lent.has(one) || from.lent.has(other) ||
            std::ranges::count(level, tile) != 1)
            continue;
        powers_ = {powers.without(other), powers.without(one)};
        const Cell cell =
            level.size().cellAt(static_cast<int>(std::ranges::find(level, tile) - level.begin()));
        const Box near = boxOf(cell).inset(-3 * tileSide / 2, -2 * tileSide);
        around_ = {{near.left, near.right}};
        top_ = near.top;
        bottom_ = near.bottom + uprightShape.height;
        return;
    }
}

} // namespace parlor::mice

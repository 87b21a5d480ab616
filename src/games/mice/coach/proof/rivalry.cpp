#include "games/mice/coach/proof/rivalry.h"

#include <algorithm>

namespace parlor::mice {

std::optional<RivalWords> rivalsAmong(Powers powers, const Simulation& from) {
    using enum Power;
    for (const RivalWords pair : {RivalWords{Jump, Speed, 'P'}, {Speed, Small, 'S'}, {Jump, Small, 'M'}})
        if (powers.has(pair.one) && powers.has(pair.other) && !from.lent.has(pair.one) &&
            !from.lent.has(pair.other) &&
            std::ranges::count(from.level(), static_cast<Tile>(pair.letter)) == 1)
            return pair;
    return std::nullopt;
}

Rivalry::Rivalry(const Simulation& from, Powers powers) : powers_{powers, powers} {
    const std::optional<RivalWords> rivals = rivalsAmong(powers, from);
    if (!rivals)
        return;
    powers_ = {powers.without(rivals->other), powers.without(rivals->one)};
    const Level& level = from.level();
    const auto index = std::ranges::find(level, static_cast<Tile>(rivals->letter)) - level.begin();
    const Box zone =
        boxOf(level.size().cellAt(static_cast<int>(index))).inset(-3 * tileSide / 2, -2 * tileSide);
    around_ = {{zone.left, zone.right}};
    top_ = zone.top;
    bottom_ = zone.bottom + uprightShape.height;
}

} // namespace parlor::mice

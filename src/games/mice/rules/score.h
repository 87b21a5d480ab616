#pragma once

#include "games/mice/rules/geometry.h"

namespace parlor::mice {

struct Score {
    static constexpr int base = 10000;
    int timeCost = 0;
    int heartBonus = 0;

    int total() const { return std::max(base - timeCost + heartBonus, 0); }
};

inline Score scoreOf(int ticks, int hearts) {
    return {.timeCost = ticks / (ticksPerSecond / 10), .heartBonus = 1000 * hearts};
}

} // namespace parlor::mice

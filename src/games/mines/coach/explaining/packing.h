#pragma once

#include "games/mines/coach/counting/frontier.h"

namespace parlor::mines {

/// Cells, by their index, of which at least `count` are of one kind: mines, or safe.
struct Quota {
    SmallVector<int> cells;
    int count = 0;
};

/// The indexes of quotas that share no cell, with as large a sum as a short search finds. Of equal sums it
/// prefers earlier quotas.
std::vector<int> packQuotas(std::span<const Quota> quotas);

} // namespace parlor::mines

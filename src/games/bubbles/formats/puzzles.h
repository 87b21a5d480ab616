#pragma once

#include "games/bubbles/rules/deal.h"

namespace parlor::bubbles {

constexpr int puzzleCount = 60;

/// Numbered from 1, the easiest first.
Deal puzzleDeal(int number);
/// Nothing for any other deal, whatever its ID claims.
std::optional<int> puzzleNumberOf(const Deal& deal);

} // namespace parlor::bubbles

#pragma once

#include "games/bubbles/rules/deal.h"

namespace parlor::bubbles {

enum class Banner { Modest, QuiteGood, Outstanding };

/// The lowest outstanding score: 1,000 on the default board, and scaled by the coach's mean score on others.
/// Half of it is quite good.
int outstandingScore(const Settings& settings);

Banner bannerFor(int score, const Settings& settings);

} // namespace parlor::bubbles

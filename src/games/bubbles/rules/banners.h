#pragma once

#include "games/bubbles/rules/deal.h"

namespace parlor::bubbles {

enum class Banner { Modest, QuiteGood, Outstanding };

/// The score from which a game is outstanding: 1,000 on the default board, and as large a share of the usual
/// par on any other. Half of it is quite good.
int outstandingScore(const Settings& settings);

Banner bannerFor(int score, const Settings& settings);

} // namespace parlor::bubbles

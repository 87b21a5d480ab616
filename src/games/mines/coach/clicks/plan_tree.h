#pragma once

#include "games/mines/coach/clicks/plan.h"

namespace parlor::mines {

/// Removes the plans that another one dominates. It may miss a few.
void dropDominated(std::vector<Plan>& plans, const Stage& stage);

} // namespace parlor::mines

#pragma once

#include "games/mice/coach/segments.h"

namespace parlor::mice {

std::string obstacleText(const Obstacle& obstacle);
/// A sentence on the route, the obstacle, or why neither is known.
std::string findingText(const Finding& finding);
Review reviewOf(const Record& record, std::span<const Segment> segments);

} // namespace parlor::mice

#pragma once

#include "games/mice/coach/segments.h"
#include "games/mice/coach/survey.h"

namespace parlor::mice {

std::string obstacleText(const Obstacle& obstacle);
/// A sentence on the route, the obstacle, or why neither is known.
std::string findingText(const Finding& finding);
std::string needText(const WordNeed& need);
std::string easeText(const Ease& ease);
Review reviewOf(const Record& record, std::span<const Segment> segments);

} // namespace parlor::mice

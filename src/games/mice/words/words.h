#pragma once

#include "games/mice/formats/campaign.h"

#include <string>

namespace parlor::mice {

std::string title();
std::string refusalText(Refusal refusal, const Run& run);
/// "Level 2: Medium"
std::string builtInTitle(int number);
/// Worlds are numbered from 1.
std::string worldName(int world);
std::string medalName(Medal medal);
std::string medalTimesText(const MedalTimes& medals);
std::string sceneryName(Scenery scenery);
/// "1.2 s ahead"
std::string leadText(int ticksAhead);
std::string powerEffectText(Power power);
/// "1:18.4"
std::string clockText(int ticks);
/// Undoes the rounding of Run::playedTime.
inline int ticksIn(Milliseconds time) {
    return static_cast<int>((time.count() * ticksPerSecond + 999) / 1000);
}
std::string outcomeHeadline(Outcome outcome);

} // namespace parlor::mice

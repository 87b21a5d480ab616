#pragma once

#include "games/mines/coach/skill.h"

namespace parlor::mines {

/// A deal that starts from a small position, in which the skill is the easiest way on. For Chording the rest
/// of the board takes fewer clicks with chords than without. The same seed gives the same deal.
Deal drillFor(Skill skill, Seed seed);

} // namespace parlor::mines

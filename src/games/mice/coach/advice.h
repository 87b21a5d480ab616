#pragma once

#include "games/mice/coach/proof/obstacle.h"

namespace parlor::mice {

/// Adds the powers that would help. It names some only after it has won the level with them, and says that
/// none would only with a proof. `reach` must prove the level unbeatable.
Obstacle advised(Obstacle obstacle, const Simulation& from, const Reach& reach, Damage damage,
                 const Budget& budget);

/// `from` with these powers too. A barred word that the level can spell is let fire, and any other is lent.
Simulation helpedBy(Powers powers, Simulation from);

} // namespace parlor::mice

#pragma once

#include "games/code/rules/game.h"

namespace parlor::code {

/// A game of any mode. In Deduce, the given rows leave exactly one code, and none of them is spare.
Game dealGame(Settings settings, Seed seed);

} // namespace parlor::code

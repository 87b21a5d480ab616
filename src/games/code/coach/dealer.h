#pragma once

#include "games/code/rules/game.h"

namespace parlor::code {

/// Deals a game of any mode. In Deduce, the given rows leave exactly one code, and none is redundant.
Game dealGame(Settings settings, Seed seed);

} // namespace parlor::code

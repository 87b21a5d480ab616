#pragma once

#include "core/session.h"
#include "games/mines/rules/game.h"

namespace parlor::mines {

/// The score is the time, in milliseconds.
Summary summaryOf(const Session<Game>& session);
GameKind kind();

} // namespace parlor::mines

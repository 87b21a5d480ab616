#pragma once

#include "core/session.h"
#include "games/code/rules/game.h"

namespace parlor::code {

/// The length and the number of symbols: "4x6".
std::string variantOf(const Settings& settings);
/// The score is the number of guesses.
Summary summaryOf(const Session<Game>& session);
GameKind kind();

} // namespace parlor::code

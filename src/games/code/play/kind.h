#pragma once

#include "core/session.h"
#include "games/code/rules/game.h"

namespace parlor::code {

inline constexpr const char* puzzleVariant = "puzzle";
/// The length, the number of symbols, and what is not as usual: "4x6", "4x10.no-repeats.deduce".
std::string variantOf(const Settings& settings);
/// The score is the number of guesses.
Summary summaryOf(const Session<Game>& session);
GameKind kind();

} // namespace parlor::code

#pragma once

#include "core/session.h"
#include "games/bubbles/rules/game.h"

namespace parlor::bubbles {

constexpr const char* puzzleVariant = "puzzle";

/// "11x12x5.classic"
std::string variantOf(const Settings& settings);
Summary summaryOf(const Session<Game>& session);
GameKind kind();

} // namespace parlor::bubbles

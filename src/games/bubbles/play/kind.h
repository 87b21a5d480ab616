#pragma once

#include "core/session.h"
#include "games/bubbles/coach/judgement.h"
#include "games/bubbles/rules/game.h"

namespace parlor::bubbles {

constexpr const char* puzzleVariant = "puzzle";

/// "11x12x5.classic"
std::string variantOf(const Settings& settings);
Summary summaryOf(const Session<Game>& session);
/// The par that a stored game was played against. Another release may find another.
std::optional<int> parOf(const Summary& game);
/// `par` is the coach's line, if it is known.
Assessment assessmentOf(const Record& record, std::optional<Line> par, const Budget& budget);
GameKind kind();

} // namespace parlor::bubbles

#pragma once

#include "games/mines/rules/game.h"

#include <string>

namespace parlor::mines {

std::string title();
std::string levelName(Level level);
/// The level's name, or a custom board's size and mines.
std::string boardName(const Board& board);
/// Of no-guess boards, by the hardest method that they need.
std::string gradeName(Method method);
std::string refusalText(Refusal refusal, const Game& game);

/// For a game that is over.
std::string resultHeadline(const Game& game);
std::string resultText(const Game& game);

} // namespace parlor::mines

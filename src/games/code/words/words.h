#pragma once

#include "core/stopwatch.h"
#include "games/code/rules/game.h"

#include <string>

namespace parlor::code {

std::string title();
std::string modeName(Mode mode);
/// "4 places, A-F".
std::string settingsText(const Settings& settings, Notation notation);
std::string noCodesText(const Settings& settings);
std::string refusalText(Refusal refusal, const Game& game);
std::string bestText(int guesses, Milliseconds time);
std::string guessesLeftText(const Game& game);

/// "Puzzle 23: Compare two rows".
std::string puzzleText(int number);

/// For a game that is over.
std::string resultHeadline(const Game& game);
std::string resultText(const Game& game, Notation notation);

} // namespace parlor::code

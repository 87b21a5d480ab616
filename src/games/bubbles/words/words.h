#pragma once

#include "games/bubbles/rules/banners.h"
#include "games/bubbles/rules/game.h"

#include <string>

namespace parlor::bubbles {

std::string title();
std::string refusalText(Refusal refusal, const Game& game);
std::string bannerText(Banner banner);
/// "Puzzle 3: clear the board"
/// A score, or with none the word for a board to clear.
std::string targetText(std::optional<int> score);
std::string goalText(const Goal& goal);

/// For a game that is over: its banner, or whether its puzzle is solved.
std::string resultHeadline(const Game& game);
/// What was left, and the next banner to aim for, if par shows that it can be had.
std::string resultText(const Game& game, std::optional<int> par);
/// The score as a share of par, such as "62%". Returns nothing unless par is positive.
std::optional<std::string> shareOfPar(int score, int par);

} // namespace parlor::bubbles

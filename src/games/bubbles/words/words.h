#pragma once

#include "games/bubbles/rules/game.h"

#include <string>

namespace parlor::bubbles {

std::string title();
std::string refusalText(Refusal refusal, const Game& game);
std::string bannerText(Banner banner);
/// For a game that is over: what was left, and the next banner to aim for.
std::string resultText(const Game& game);

} // namespace parlor::bubbles

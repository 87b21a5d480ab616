#pragma once

#include "games/code/rules/game.h"
#include "terminal/text_game.h"

namespace parlor::code {

std::unique_ptr<terminal::TextGame> makeTextGame(const Game& dealt);

} // namespace parlor::code

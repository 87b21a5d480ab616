#pragma once

#include "games/bubbles/rules/game.h"
#include "terminal/text_game.h"

namespace parlor::bubbles {

std::unique_ptr<terminal::TextGame> makeTextGame(const Deal& deal);

} // namespace parlor::bubbles

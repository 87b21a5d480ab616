#pragma once

#include "games/mines/rules/game.h"
#include "terminal/text_game.h"

namespace parlor::mines {

/// Of the arguments, only --time matters: it bounds the search for a no-guess board.
terminal::TextCourse textCourse();
terminal::TextGame textGame(const play::Environment& environment, const terminal::Arguments& arguments);

std::string glyphOf(Sight sight, const terminal::Console& console);

} // namespace parlor::mines

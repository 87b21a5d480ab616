#pragma once

#include "games/code/rules/game.h"
#include "terminal/text_game.h"

namespace parlor::code {

terminal::TextCourse textCourse();
terminal::TextGame textGame(const play::Environment& environment, const terminal::Arguments& arguments);

} // namespace parlor::code

#pragma once

#include "games/bubbles/rules/game.h"
#include "terminal/text_game.h"

namespace parlor::bubbles {

terminal::TextCourse textCourse();
terminal::TextGame textGame(const play::Environment& environment, const terminal::Arguments& arguments);

} // namespace parlor::bubbles

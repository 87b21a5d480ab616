#pragma once

#include "games/mines/play/mines_play.h"
#include "ui/widgets/dialog.h"

namespace parlor::mines {

ui::Dialog* makeHallOfFame(QWidget* parent, store::Store& store, Level first, bool noGuess);

} // namespace parlor::mines

#pragma once

#include "games/mines/play/mines_play.h"
#include "ui/widgets/dialog.h"

namespace parlor::mines {

/// It opens at the level and the kind of board of the deal that is showing.
ui::Dialog* makeHallOfFame(QWidget* parent, store::Store& store, const Deal& shown);

} // namespace parlor::mines

#pragma once

#include "ui/game_entry.h"

namespace parlor::mines {

ui::GameEntry entry();

} // namespace parlor::mines

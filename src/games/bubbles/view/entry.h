#pragma once

#include "ui/game_entry.h"

namespace parlor::bubbles {

ui::GameEntry entry();

} // namespace parlor::bubbles

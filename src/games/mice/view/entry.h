#pragma once

#include "ui/game_entry.h"

namespace parlor::mice {

ui::GameEntry entry();

} // namespace parlor::mice

#pragma once

#include "ui/game_entry.h"

namespace parlor::code {

ui::GameEntry entry();

} // namespace parlor::code

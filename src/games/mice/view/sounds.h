#pragma once

#include "games/mice/rules/run.h"
#include "ui/sound.h"

namespace parlor::mice {

/// The sound of one tick.
void playEvents(ui::Sound& sound, const Events& events, const Run& run);

} // namespace parlor::mice

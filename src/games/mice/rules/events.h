#pragma once

#include "games/mice/rules/powers.h"

#include <vector>

namespace parlor::mice {

enum class EventKind {
    Jumped,
    Landed,
    BlockBroken,
    LetterTaken,
    LetterReturned,
    PowerFired,
    PowerFading,
    PowerEnded,
    Hurt,
    Respawned,
    ScoreChanged,
    LevelComplete,
    GameOver,
};

/// What the simulation tells the view and the sound.
struct Event {
    EventKind what = EventKind::ScoreChanged;
    Cell cell;                 ///< Of a block or a letter.
    Power power = Power::Jump; ///< Of the three power events.
};

using Events = std::vector<Event>;

} // namespace parlor::mice

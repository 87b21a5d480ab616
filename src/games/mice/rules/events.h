#pragma once

#include "games/mice/rules/powers.h"

#include <vector>

namespace parlor::mice {

enum class EventKind {
    Jumped,
    Landed,
    Sprung,
    BlockBroken,
    LetterTaken,
    LetterReturned,
    PowerFired,
    PowerFading,
    PowerEnded,
    Hurt,
    Respawned,
    CheckpointReached,
    ScoreChanged,
    LevelComplete,
    GameOver,
};

/// What the simulation tells the view and the sound.
struct Event {
    EventKind what = EventKind::ScoreChanged;
    Cell cell;                 ///< Set for block, spring, checkpoint and letter events.
    Power power = Power::Jump; ///< Set for PowerFired, PowerFading and PowerEnded.
};

using Events = std::vector<Event>;

} // namespace parlor::mice

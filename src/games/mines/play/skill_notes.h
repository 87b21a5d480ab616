#pragma once

#include "games/mines/coach/judgement.h"
#include "play/practice_log.h"

namespace parlor::mines {

/// What one game shows of its player.
struct SkillNotes {
    struct Mistake {
        Skill skill = Skill::Counting;
        /// Starts from the position before it, with the flags that were proved.
        Deal deal;
    };

    std::map<Skill, play::Tally> tallies;
    /// The last, which in a lost game is the one that lost it.
    std::optional<Mistake> mistake;
};

/// The record must be sound.
SkillNotes skillNotesOf(const Record& record, const Budget& budget);

} // namespace parlor::mines

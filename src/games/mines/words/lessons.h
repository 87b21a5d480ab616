#pragma once

#include "games/mines/coach/skill.h"

namespace parlor::mines {

struct LessonBoard {
    /// Starts from its position.
    Deal deal;
    std::string teaching;
};

struct Lesson {
    Skill skill = Skill::Counting;
    std::string title;
    std::string summary;
    std::vector<LessonBoard> boards;
};

/// One for each skill, in order.
std::vector<Lesson> lessons();

} // namespace parlor::mines

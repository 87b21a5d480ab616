#pragma once

#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// What the course teaches and the drills time, in the course's order.
enum class Skill {
    Counting,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    Overlap,
    Corner,
    Chain,
    MineCount,
    Guessing,
    Chording,
};
constexpr int skillCount = static_cast<int>(Skill::Chording) + 1;

/// As stored, and as the command line takes it.
constexpr std::string_view keyOf(Skill skill) {
    constexpr std::array<std::string_view, skillCount> keys{"counting", "1-1",        "1-2",      "1-2-1",
                                                            "1-2-2-1",  "reductions", "overlaps", "corners",
                                                            "chains",   "mine-count", "guessing", "chording"};
    return keys.at(static_cast<std::size_t>(skill));
}

inline Skill skillOf(const Deduction& deduction) {
    constexpr std::array skills{Skill::Counting,  Skill::OneOne,       Skill::OneTwo,
                                Skill::OneTwoOne, Skill::OneTwoTwoOne, Skill::Overlap,
                                Skill::Corner,    Skill::Chain,        Skill::MineCount};
    return deduction.reduced ? Skill::Reduction : skills.at(static_cast<std::size_t>(deduction.pattern));
}

} // namespace parlor::mines

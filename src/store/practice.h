#pragma once

#include "core/day.h"
#include "core/stopwatch.h"

namespace parlor::store {

/// What one program has counted of one skill on one day, or one mistake that is to be set again. Used as a
/// Change, it replaces the row with its key unless that has as many tries, so that merging loses nothing.
struct Practice {
    enum class Source { Drill, Game, Mistake };

    std::string key;
    std::string game;
    std::string skill;
    Source source = Source::Drill;
    /// For a mistake, when it was last made or tried.
    Day day;
    int tries = 0;
    /// For a mistake, those in a row.
    int successes = 0;
    /// Of the successes.
    Milliseconds time{};
    /// A mistake's position, in the game's own notation.
    std::string exercise;
};

} // namespace parlor::store

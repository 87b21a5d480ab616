#pragma once

#include "store/store.h"

namespace parlor::play {

/// Which of a game's numbered puzzles have been solved. Numbers are from 1.
class PuzzleProgress {
public:
    constexpr PuzzleProgress(std::string_view game, int count) : game_(game), count_(count) {}

    int count() const { return count_; }
    bool isSolved(const store::Store& store, int puzzle) const { return store.progress(keyOf(puzzle)) > 0; }
    store::Change markSolved(int puzzle) const { return store::RaiseProgress{keyOf(puzzle), 1}; }
    int solvedCount(const store::Store& store) const;
    /// The first unsolved one after `puzzle`, going round. With all solved, simply the next.
    int after(const store::Store& store, int puzzle) const;

private:
    std::string keyOf(int puzzle) const { return std::string(game_) + ".puzzle." + std::to_string(puzzle); }

    std::string_view game_;
    int count_;
};

} // namespace parlor::play

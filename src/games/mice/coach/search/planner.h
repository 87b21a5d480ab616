#pragma once

#include "games/mice/coach/search/distances.h"

#include <map>

namespace parlor::mice {

/// Works out which letters lead on to End, word by word, and so where a search should head next.
class Planner {
public:
    /// A place to head for, and about how long the rest takes from there.
    struct Aim {
        const Distances::Map* map;
        int rest;
    };
    struct Plan {
        const Distances* distances = nullptr;
        std::vector<Aim> aims;
        /// True if a needed letter comes back only when a power ends.
        bool waits = false;
    };

    /// `daring` is as for Distances.
    Planner(const Simulation& from, Damage damage, const Budget& budget, bool daring = false);

    /// A hash of the powers and letters. States with the same hash have the same plan.
    std::uint64_t bucketKeyOf(const Simulation& state, bool anyBroken) const;
    /// Without `withWords`, it heads straight for End.
    Plan planFor(const Simulation& state, bool anyBroken, bool withWords);
    /// Around walls, and through all else.
    int tilesToEnd(Cell cell) const { return tilesToEnd_[tiles_.size().clamp(cell)]; }

private:
    struct Chart {
        Distances distances;
        std::map<int, Distances::Map> maps;
    };
    class Tour;

    /// Without the powers that must end before this letter is free for `word`.
    Powers keptAfterTaking(char letter, Power word, Powers powers) const;
    Chart& chartFor(Powers powers);
    /// The distance map to a target, or to End for `targets_.size()`. Null once memory or time has run out.
    const Distances::Map* mapTo(int target, Powers powers);

    Level tiles_;
    Damage damage_;
    bool daring_;
    const Budget& budget_;
    std::string letters_;
    std::vector<Power> words_;
    /// The tiles to collect: a few for each letter that `words_` need.
    std::vector<Cell> targets_;
    std::string targetLetters_;
    std::vector<Cell> ends_;
    Grid<int> tilesToEnd_;
    std::map<unsigned, Chart> charts_;
    std::size_t mapEntries_ = 0;
};

} // namespace parlor::mice

#pragma once

#include "games/bubbles/coach/bitboard/position.h"

#include <climits>

namespace parlor::bubbles {

/// A move from a position in the beam.
struct Candidate {
    /// The score, and a network's guess at the rest.
    int rank = 0;
    int score = 0;
    std::uint64_t hash = 0;
    std::uint32_t outline = 0;
    std::uint32_t parent = 0;
    /// The rank, less what it loses for resembling better ones.
    int standing = 0;
    Spot move = 0;
};

/// Picks the best of many candidates, and keeps them varied.
class Sieve {
public:
    /// Leaves the best way to each position.
    void dropRepeats(std::vector<Candidate>& candidates);
    /// Leaves `count` of more than that. Each loses `penalty` for every better one with its outline. Gives
    /// the lowest standing that stayed.
    int keepBest(std::vector<Candidate>& candidates, std::size_t count, int penalty);

private:
    /// Empties the table, and sizes it for so many entries.
    void prepare(std::size_t entries);
    /// Where the table has a candidate that `matches`, or room for one.
    template <class Matches>
    std::uint32_t& slotFor(std::uint64_t key, Matches matches);
    void sortByRank(std::vector<Candidate>& candidates);

    std::vector<std::uint32_t> table_;
    std::vector<Candidate> spare_;
    std::vector<int> standings_;
};

} // namespace parlor::bubbles

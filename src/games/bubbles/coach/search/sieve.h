#pragma once

#include "games/bubbles/coach/bitboard/position.h"

#include <climits>

namespace parlor::bubbles {

/// A move from a position in the beam.
struct Candidate {
    /// The score so far, plus a network's estimate of the rest.
    int rank = 0;
    int score = 0;
    std::uint64_t hash = 0;
    std::uint32_t outline = 0;
    std::uint32_t parent = 0;
    /// The rank, minus the penalty for resembling better candidates.
    int standing = 0;
    Spot move = 0;
};

/// Picks the best of many candidates, and keeps them varied.
class Sieve {
public:
    /// Of the candidates that reach the same position, keeps the one with the best score.
    void dropRepeats(std::vector<Candidate>& candidates);
    /// Keeps the best `count` candidates; there must be more than that. Each loses `penalty` for every better
    /// one with the same outline. Returns the lowest standing kept.
    int keepBest(std::vector<Candidate>& candidates, std::size_t count, int penalty);

private:
    /// Empties the hash table, and sizes it for this many entries.
    void prepare(std::size_t entries);
    /// The hash table's slot that holds a candidate that `matches`, or else an empty slot for it.
    template <class Matches>
    std::uint32_t& slotFor(std::uint64_t key, Matches matches);
    void sortByRank(std::vector<Candidate>& candidates);

    std::vector<std::uint32_t> table_;
    std::vector<Candidate> spare_;
    std::vector<int> standings_;
};

} // namespace parlor::bubbles

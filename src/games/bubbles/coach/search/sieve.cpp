#include "games/bubbles/coach/search/sieve.h"

#include <bit>
#include <numeric>

namespace parlor::bubbles {
namespace {

constexpr std::uint32_t vacant = UINT32_MAX;

} // namespace

void Sieve::prepare(std::size_t entries) {
    table_.assign(std::bit_ceil(3 * entries), vacant);
}

template <class Matches>
std::uint32_t& Sieve::slotFor(std::uint64_t key, Matches matches) {
    for (;; ++key)
        if (std::uint32_t& slot = table_[key & (table_.size() - 1)]; slot == vacant || matches(slot))
            return slot;
}

void Sieve::dropRepeats(std::vector<Candidate>& candidates) {
    prepare(candidates.size());
    std::uint32_t kept = 0;
    for (const Candidate& candidate : candidates) {
        std::uint32_t& slot = slotFor(
            candidate.hash, [&](std::uint32_t other) { return candidates[other].hash == candidate.hash; });
        if (slot == vacant)
            candidates[slot = kept++] = candidate;
        else if (candidate.score > candidates[slot].score)
            candidates[slot] = candidate;
    }
    candidates.resize(kept);
}

/// A radix sort, which avoids branch mispredictions and orders ties alike with every standard library.
void Sieve::sortByRank(std::vector<Candidate>& candidates) {
    const auto [lowest, highest] = std::ranges::minmax(candidates, {}, &Candidate::rank);
    const int top = highest.rank;
    spare_.resize(candidates.size());
    for (int shift = 0; shift < 32 && (top - lowest.rank) >> shift > 0; shift += 8) {
        std::array<std::uint32_t, 256> starts{};
        for (const Candidate& candidate : candidates)
            ++starts[(top - candidate.rank) >> shift & 255];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Candidate& candidate : candidates)
            spare_[starts[(top - candidate.rank) >> shift & 255]++] = candidate;
        candidates.swap(spare_);
    }
}

int Sieve::keepBest(std::vector<Candidate>& candidates, std::size_t count, int penalty) {
    sortByRank(candidates);
    prepare(candidates.size());
    standings_.clear();
    for (std::uint32_t index = 0; index < candidates.size(); ++index) {
        Candidate& candidate = candidates[index];
        std::uint32_t& slot = slotFor(candidate.outline, [&](std::uint32_t other) {
            return candidates[other].outline == candidate.outline;
        });
        const int loss = slot == vacant ? 0 : candidates[slot].rank - candidates[slot].standing + penalty;
        slot = index;
        candidate.standing = candidate.rank - std::min(loss, INT_MAX / 4);
        standings_.push_back(candidate.standing);
    }
    std::ranges::nth_element(standings_, standings_.begin() + static_cast<int>(count) - 1, std::greater());
    const int lowest = standings_[count - 1];
    std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.standing < lowest; });
    candidates.resize(count);
    return lowest;
}

} // namespace parlor::bubbles

#pragma once

#include "games/code/coach/scoring/space.h"
#include "games/code/coach/search/cost.h"

#include <atomic>
#include <memory>

namespace parlor::code {

/// What is known of a set's cost.
struct Bound {
    Cost least = 0;
    bool exact = false;
};

struct Fingerprint {
    std::uint64_t place = 0;
    std::uint64_t check = 0;
};

/// A hash of a set of codes. Sets that are equal up to renaming places and symbols usually get the same one.
Fingerprint fingerprintOf(const Space& space, Codes codes, std::uint64_t salt);

/// A fixed-size transposition table of the sets' cost bounds. Threads share it without locks.
class Memo {
public:
    explicit Memo(int sizeBits);

    std::optional<Bound> find(Fingerprint fingerprint) const;
    /// Stores a bound. In a full bucket it replaces the lowest cost, which is usually the smallest set.
    void keep(Fingerprint fingerprint, Bound bound);

private:
    struct Entry {
        /// The fingerprint XOR `value`, so that a half-written entry matches nothing.
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> value;
    };
    static constexpr std::size_t ways = 4;

    std::span<Entry> bucketOf(Fingerprint fingerprint) const;

    std::size_t bucketMask_;
    std::unique_ptr<Entry, void (*)(void*)> entries_;
};

} // namespace parlor::code

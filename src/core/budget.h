#pragma once

#include "core/stopwatch.h"

#include <functional>

namespace parlor {

/// When a search must give its best so far. With no deadline and no stop, only the search's own work
/// limits count, and it repeats exactly.
struct Budget {
    std::optional<Instant> deadline;
    /// Ctrl+C, or a player who has moved on. Any thread may ask.
    std::function<bool()> stopped;
    int threads = 1;
    /// Told the share that is done, from 0 to 1, by the thread that began the search.
    std::function<void(double)> progress;

    bool spent() const { return (stopped && stopped()) || (deadline && monotonicNow() >= *deadline); }
    void report(double share) const {
        if (progress)
            progress(share);
    }
};

Instant deadlineIn(double seconds);
int coreCount();
/// Runs `work` once on each of this many threads, the caller's being number 0, and waits for them all.
/// The first exception is thrown on.
void inParallel(int threads, const std::function<void(int thread)>& work);

} // namespace parlor

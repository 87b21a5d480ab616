#pragma once

#include "core/stopwatch.h"

#include <functional>

namespace parlor {

/// Says when a search must stop and return its best result so far. Without a deadline or `stopped`, only the
/// search's own work limits apply, so its result is reproducible.
struct Budget {
    std::optional<Instant> deadline;
    /// Returns true to cancel the search, as after Ctrl+C. Any thread may call it.
    std::function<bool()> stopped;
    int threads = 1;
    /// Called with the fraction done, from 0 to 1, on the thread that began the search.
    std::function<void(double)> progress;

    bool spent() const { return (stopped && stopped()) || (deadline && monotonicNow() >= *deadline); }
    void report(double share) const {
        if (progress)
            progress(share);
    }
};

Instant deadlineIn(double seconds);
int coreCount();
/// Runs `work` once on each of `threads` threads and waits for them all. The caller is thread 0. The first
/// exception is rethrown.
void inParallel(int threads, const std::function<void(int thread)>& work);
/// Does `count` tasks, with help from the other cores. The window's thread may call this: it never waits for
/// a thread to start, which in a browser cannot happen while the window's is blocked.
void shareTasks(int count, const std::function<void(int task)>& work);

} // namespace parlor

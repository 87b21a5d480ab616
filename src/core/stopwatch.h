#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace parlor {

using Milliseconds = std::chrono::milliseconds;
/// A reading of a monotonic clock. Only differences mean anything.
using Instant = std::chrono::microseconds;

Instant monotonicNow();

/// Adds up the spans between `start` and `stop`. It reads no clock itself.
class Stopwatch {
public:
    explicit Stopwatch(Milliseconds banked = {}) : banked_(banked) {}

    void start(Instant now);
    void stop(Instant now);
    bool running() const { return since_.has_value(); }
    Milliseconds elapsed(Instant now) const;

private:
    Instant banked_{};
    std::optional<Instant> since_;
};

/// Formats a time such as "94.213 s". It truncates rather than rounds, as a running clock does.
std::string secondsText(Milliseconds time, int decimals);

} // namespace parlor

#include "core/stopwatch.h"

#include "core/say.h"

namespace parlor {

Instant monotonicNow() {
    return std::chrono::duration_cast<Instant>(std::chrono::steady_clock::now().time_since_epoch());
}

void Stopwatch::start(Instant now) {
    if (!since_)
        since_ = now;
}

void Stopwatch::stop(Instant now) {
    banked_ += now - since_.value_or(now);
    since_.reset();
}

Milliseconds Stopwatch::elapsed(Instant now) const {
    return std::chrono::duration_cast<Milliseconds>(banked_ + (now - since_.value_or(now)));
}

std::string secondsText(Milliseconds time, int decimals) {
    const std::string fraction = fmt::format("{:03}", time.count() % 1000).substr(0, decimals);
    return say("{}.{} s", time.count() / 1000, fraction);
}

} // namespace parlor

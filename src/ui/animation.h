#pragma once

#include "core/stopwatch.h"

#include <QTimer>

#include <functional>

namespace parlor::ui {

using Clock = std::function<Instant()>;

/// How long the picture may take to catch up with the state.
constexpr double catchUpMs = 240;

/// Calls `frame` about sixty times a second for a while, and once more at the end. With "Reduce motion" it
/// is over as soon as it starts. Its time comes from the clock, never from counting frames.
class Animation {
public:
    Animation(Clock clock, std::function<void()> frame);

    void start(double durationMs);
    void finish();

    bool running() const { return timer_.isActive(); }
    /// The whole duration once it is over.
    double elapsedMs() const;
    /// From 0 to 1, for the part of the animation between these two times.
    double progress(double fromMs, double toMs) const;
    double progress() const { return progress(0, durationMs_); }

private:
    Clock clock_;
    std::function<void()> frame_;
    QTimer timer_;
    Instant started_{};
    double durationMs_ = 0;
};

double easeOut(double progress);
/// Overshoots a little before it settles.
double easeOutBack(double progress);
/// Speeds up as a falling thing does, then bounces once.
double fallAndBounce(double progress, double bounce);

} // namespace parlor::ui

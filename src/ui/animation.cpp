#include "ui/animation.h"

#include "ui/look/style.h"

#include <cmath>
#include <numbers>

namespace parlor::ui {

Animation::Animation(Clock clock, std::function<void()> frame)
    : clock_(std::move(clock)), frame_(std::move(frame)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    timer_.callOnTimeout([this] {
        if (elapsedMs() >= durationMs_)
            timer_.stop();
        frame_();
    });
}

void Animation::start(double durationMs) {
    durationMs_ = durationMs;
    started_ = clock_();
    if (motionReduced())
        timer_.stop();
    else
        timer_.start();
    frame_();
}

void Animation::finish() {
    if (!running())
        return;
    timer_.stop();
    frame_();
}

double Animation::elapsedMs() const {
    const std::chrono::duration<double, std::milli> passed = clock_() - started_;
    return running() ? std::min(passed.count(), durationMs_) : durationMs_;
}

double Animation::progress(double fromMs, double toMs) const {
    return running() ? std::clamp((elapsedMs() - fromMs) / (toMs - fromMs), 0.0, 1.0) : 1;
}

double easeOut(double progress) {
    return 1 - std::pow(1 - progress, 3);
}

double easeOutBack(double progress) {
    const double rest = progress - 1;
    return 1 + rest * rest * (2.7 * rest + 1.7);
}

double fallAndBounce(double progress, double bounce) {
    constexpr double landing = 0.68;
    if (progress < landing)
        return std::pow(progress / landing, 2);
    return 1 - bounce * std::sin((progress - landing) / (1 - landing) * std::numbers::pi);
}

} // namespace parlor::ui

#pragma once

#include "audio/mixer.h"

#include <future>

namespace parlor::ui {

/// Plays a mixer until it is destroyed, on a thread of its own, so that nothing waits for the sound device.
/// With no device it is silent, until there is one.
class Speakers {
public:
    explicit Speakers(audio::Mixer& mixer);
    ~Speakers() { closing_.set_value(); }
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

private:
    std::promise<void> closing_;
    /// Its destructor waits for the thread.
    std::future<void> playing_;
};

} // namespace parlor::ui

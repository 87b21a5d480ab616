#pragma once

#include "audio/mixer.h"

#include <future>
#include <thread>

namespace parlor::audio {

/// Plays a mixer through SDL for as long as it lives. It opens on its own thread, so nothing waits for it,
/// and where there is no sound device it does nothing and says nothing.
class Device {
public:
    explicit Device(Mixer& mixer);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

private:
    std::promise<void> closing_;
    std::thread thread_;
};

} // namespace parlor::audio

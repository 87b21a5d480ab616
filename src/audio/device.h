#pragma once

#include "audio/mixer.h"

#include <future>
#include <thread>

namespace parlor::audio {

/// Plays a mixer through SDL until it is destroyed. It opens the device on its own thread, so nothing waits
/// for it. If there is no sound device, it silently does nothing.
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

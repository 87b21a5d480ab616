#pragma once

#include "audio/voice.h"

#include <vector>

namespace parlor::audio {

/// A small, soft reverberation: four delay lines that feed each other.
class Room {
public:
    Room();

    Frame reflect(Frame dry);
    void clear();

private:
    struct Line {
        std::vector<float> samples;
        std::size_t at = 0;
        float damped = 0;
    };
    std::array<Line, 4> lines_;
};

} // namespace parlor::audio

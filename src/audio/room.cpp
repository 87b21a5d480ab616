#include "audio/room.h"

#include <algorithm>
#include <cmath>

namespace parlor::audio {

Room::Room() {
    constexpr std::array<std::size_t, 4> primeLengths{1427, 1873, 2311, 2857};
    for (std::size_t index = 0; index < lines_.size(); ++index)
        lines_[index].samples.resize(primeLengths[index]);
}

Frame Room::reflect(Frame dry) {
    constexpr float feedback = 0.74F;
    constexpr float brightness = 0.35F;
    constexpr float wet = 0.13F;

    float sum = 0;
    for (Line& line : lines_) {
        line.damped += (line.samples[line.at] - line.damped) * brightness;
        if (std::abs(line.damped) < 1e-7F) // Flush to zero, to avoid slow denormal numbers.
            line.damped = 0;
        sum += line.damped;
    }
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        Line& line = lines_[index];
        line.samples[line.at] = (index % 2 == 0 ? dry.left : dry.right) + (line.damped - sum / 2) * feedback;
        line.at = (line.at + 1) % line.samples.size();
    }
    return {dry.left + (lines_[0].damped - lines_[3].damped) * wet,
            dry.right + (lines_[1].damped - lines_[2].damped) * wet};
}

void Room::clear() {
    for (Line& line : lines_) {
        std::ranges::fill(line.samples, 0.0F);
        line.damped = 0;
    }
}

} // namespace parlor::audio

#pragma once

#include "audio/score.h"

#include <array>
#include <cstdint>
#include <span>

namespace parlor::audio {

constexpr int sampleRate = 44100;

struct Frame {
    float left = 0;
    float right = 0;
};

/// One note while it sounds.
class Voice {
public:
    /// It stays silent for the first `delay` frames.
    Voice(const Note& note, std::int64_t delay);

    void addTo(std::span<Frame> frames);
    /// Fades the note out within a few milliseconds, which sounds immediate but does not click.
    void cutOff();
    bool finished() const { return release_ < 0.001; }

private:
    double nextSample();
    void retune();

    Note note_;
    std::int64_t age_;
    std::int64_t heldFrames_;
    double release_ = 1;
    double releaseRate_;
    std::array<double, 4> phases_{};
    std::array<double, 4> levels_{};
    std::array<double, 4> decayRates_{};
    double phaseStep_ = 0;
    double noiseLevel_;
    double noiseRate_;
    double noise_ = 0;
    std::uint32_t noiseState_ = 1;
};

} // namespace parlor::audio

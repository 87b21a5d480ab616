#include "audio/voice.h"

#include "audio/instrument.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::audio {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
/// Pitch bend and vibrato are updated only this often, which trades smoothness for speed.
constexpr int framesBetweenRetunes = 32;

double rateOf(double decaySeconds) {
    return decaySeconds > 0 ? std::exp(-1 / (decaySeconds * sampleRate)) : 0;
}

/// `phase` is in turns, from 0 to 1. A table is several times faster than std::sin.
double sineAt(double phase) {
    constexpr int size = 1024;
    static const std::array<double, size + 1> table = [] {
        std::array<double, size + 1> values{};
        for (int index = 0; index <= size; ++index)
            values[index] = std::sin(fullTurn * index / size);
        return values;
    }();
    const double place = phase * size;
    const auto index = static_cast<int>(place);
    return table[index] + (table[index + 1] - table[index]) * (place - index);
}

} // namespace

Voice::Voice(const Note& note, std::int64_t delay)
    : note_(note), age_(-delay), heldFrames_(std::llround(note.length * sampleRate)),
      releaseRate_(rateOf(note.instrument->release)), noiseLevel_(note.instrument->noiseLevel),
      noiseRate_(rateOf(note.instrument->noiseDecay)) {
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        levels_[index] = note.instrument->partials[index].level;
        decayRates_[index] = rateOf(note.instrument->partials[index].decay);
    }
}

void Voice::addTo(std::span<Frame> frames) {
    const double angle = (note_.pan + 1) * std::numbers::pi / 4;
    const double left = note_.volume * std::cos(angle);
    const double right = note_.volume * std::sin(angle);
    for (Frame& frame : frames) {
        if (age_ >= 0) {
            const double sample = nextSample();
            frame.left += static_cast<float>(sample * left);
            frame.right += static_cast<float>(sample * right);
        }
        ++age_;
    }
}

void Voice::cutOff() {
    if (age_ <= 0)
        release_ = 0;
    heldFrames_ = 0;
    releaseRate_ = rateOf(0.008);
}

void Voice::retune() {
    const Instrument& instrument = *note_.instrument;
    const double seconds = static_cast<double>(age_) / sampleRate;
    const double wobble = instrument.vibrato * std::min(seconds * 3, 1.0) * std::sin(fullTurn * 5 * seconds);
    const double pitch = note_.pitch + instrument.bend * std::exp(-seconds / instrument.bendTime) + wobble;
    phaseStep_ = 440 * std::exp2((pitch - 69) / 12) / sampleRate;
}

double Voice::nextSample() {
    if (age_ % framesBetweenRetunes == 0)
        retune();
    double sample = 0;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        const double step = phaseStep_ * note_.instrument->partials[index].ratio;
        if (levels_[index] < 1e-5 || step >= 0.45) // Silent, or too high for the sample rate.
            continue;
        sample += levels_[index] * sineAt(phases_[index]);
        levels_[index] *= decayRates_[index];
        phases_[index] += step - (phases_[index] + step >= 1 ? 1 : 0);
    }
    if (noiseLevel_ >= 1e-5) {
        noiseState_ = noiseState_ * 1664525U + 1013904223U;
        const double white = static_cast<std::int32_t>(noiseState_) / 2147483648.0;
        noise_ += (white - noise_) * std::min(phaseStep_ * 16, 1.0);
        sample += noise_ * noiseLevel_;
        noiseLevel_ *= noiseRate_;
    }
    if (age_ >= heldFrames_)
        release_ *= releaseRate_;
    const double attack = std::min(static_cast<double>(age_) / (note_.instrument->attack * sampleRate), 1.0);
    return sample * attack * release_;
}

} // namespace parlor::audio

#pragma once

#include <array>
#include <string_view>

namespace parlor::audio {

struct Partial {
    double ratio = 0; ///< Its frequency, as a multiple of the note's.
    double level = 0;
    double decay = 0; ///< The time constant in seconds: the level falls to 1/e in this time.
};

/// A sound as a few sine waves that die away, and perhaps some noise.
struct Instrument {
    std::string_view name;
    double attack = 0;
    double release = 0;
    std::array<Partial, 4> partials{};
    double noiseLevel = 0; ///< The note's pitch sets how bright the noise is.
    double noiseDecay = 1;
    double bend = 0; ///< The semitones off pitch at which a note starts.
    double bendTime = 1;
    double vibrato = 0; ///< Its depth, in semitones.
};

/// Null if there is none.
const Instrument* instrumentNamed(std::string_view name);

} // namespace parlor::audio

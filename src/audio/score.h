#pragma once

#include <string_view>
#include <vector>

namespace parlor::audio {

struct Instrument;

struct Note {
    const Instrument* instrument = nullptr;
    double start = 0;  ///< In seconds.
    double length = 0; ///< How long it is held, before its release.
    int pitch = 0;     ///< As in MIDI: 69 is 440 Hz.
    double volume = 0;
    double pan = 0; ///< From -1, left, to 1.
};

struct Score {
    std::vector<Note> notes; ///< Sorted by start time.
    double length = 0;
};

/// Reads the notation that docs/sound.md describes. Throws InputError, also for a bar of the wrong length.
Score parseScore(std::string_view name, std::string_view text);

} // namespace parlor::audio

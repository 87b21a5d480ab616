#pragma once

#include "core/stopwatch.h"

#include <optional>
#include <string>
#include <vector>

namespace parlor {

/// Where the pointer was, in eighths of a cell, and which buttons were down (1 left, 2 right, 4 middle).
struct TrackPoint {
    static constexpr int perCell = 8;

    Milliseconds at{};
    int x = 0;
    int y = 0;
    int buttons = 0;

    friend bool operator==(const TrackPoint&, const TrackPoint&) = default;
};

/// What a track can tell beside the pointer's path. It travels as a button that is pressed for no time.
enum class Note {
    WastedClick = 8, ///< A click or a key that changed nothing.
    Pause = 16,
    Start = 32, ///< A track without this kept no notes.
};

/// A pointer's path as compact text. It keeps every press and release, and twenty other points a second at
/// most.
class Track {
public:
    Track() = default;
    /// Goes on from text that `parseTrack` accepts.
    explicit Track(std::string text);

    void add(TrackPoint point);
    void note(Note note, Milliseconds at);
    const std::string& text() const { return text_; }

private:
    std::string text_;
    TrackPoint last_;
};

/// Nothing if the track kept no notes.
std::optional<int> countOf(Note note, std::string_view text);

/// Without the notes. Nothing if the text is garbled.
std::optional<std::vector<TrackPoint>> parseTrack(std::string_view text);

/// Between two points, the pointer rests and then glides to the second. Nothing before the first.
std::optional<TrackPoint> pointAt(const std::vector<TrackPoint>& points, Milliseconds time);

} // namespace parlor

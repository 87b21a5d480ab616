#pragma once

#include "core/grid.h"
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

/// An event recorded in a track beside the pointer's path. It is encoded as a button press of zero length.
enum class Note {
    WastedClick = 8, ///< A click or a key that changed nothing.
    Pause = 16,
    Start = 32, ///< Marks a track that records notes at all.
};

/// A pointer's path as compact text. It keeps every press and release, and twenty other points a second at
/// most.
class Track {
public:
    Track() = default;
    /// Continues an existing track. `parseTrack` must accept the text.
    explicit Track(std::string text);

    void add(TrackPoint point);
    /// It is noted where the pointer is, or else in the middle of `cell`.
    void note(Note note, Milliseconds at, std::optional<Cell> cell = {});
    const std::string& text() const { return text_; }

private:
    std::string text_;
    TrackPoint last_;
};

/// How often the note occurs in a track. Returns nothing if the track does not record notes.
std::optional<int> countOf(Note note, std::string_view text);

/// Where and when each such note was made.
std::vector<TrackPoint> placesOf(Note note, std::string_view text);

/// The track's points, without its notes. Returns nothing if the text is malformed.
std::optional<std::vector<TrackPoint>> parseTrack(std::string_view text);

/// The pointer's interpolated position at `time`. Returns nothing before the first point.
std::optional<TrackPoint> pointAt(const std::vector<TrackPoint>& points, Milliseconds time);

} // namespace parlor

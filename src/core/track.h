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

/// A pointer's path as compact text. It keeps every press and release, and twenty other points a second at
/// most.
class Track {
public:
    Track() = default;
    /// Goes on from text that `parseTrack` accepts.
    explicit Track(std::string text);

    void add(TrackPoint point);
    const std::string& text() const { return text_; }

private:
    std::string text_;
    TrackPoint last_;
};

/// Nothing if the text is garbled.
std::optional<std::vector<TrackPoint>> parseTrack(std::string_view text);

/// Between two points, the pointer rests and then glides to the second. Nothing before the first.
std::optional<TrackPoint> pointAt(const std::vector<TrackPoint>& points, Milliseconds time);

} // namespace parlor

#include "core/track.h"

#include <algorithm>
#include <array>

namespace parlor {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::uint64_t firstCarrying = 32; ///< Digits from this value up have a continuation.
constexpr Milliseconds timeUnit(10);
/// The least time between two recorded movements. A shorter gap gives a smoother path, but a longer text.
constexpr Milliseconds shortestGap(50);
constexpr int furthest = 1 << 20;
constexpr int allButtons = 7;

void put(std::string& text, std::uint64_t number) {
    for (; number >= firstCarrying; number /= firstCarrying)
        text += base64Digits[firstCarrying + number % firstCarrying];
    text += base64Digits[number];
}

std::optional<std::int64_t> take(std::string_view& text) {
    std::int64_t number = 0;
    for (unsigned shift = 0; shift < 35 && !text.empty(); shift += 5) {
        const std::size_t digit = base64Digits.find(text.front());
        text.remove_prefix(1);
        if (digit == std::string_view::npos)
            break;
        number |= static_cast<std::int64_t>(digit % firstCarrying) << shift;
        if (digit < firstCarrying)
            return number;
    }
    return std::nullopt;
}

/// Zigzag encoding: 0, -1, 1, -2 become 0, 1, 2, 3.
std::uint64_t folded(int difference) {
    return difference >= 0 ? 2 * difference : -2 * difference - 1;
}

std::int64_t unfolded(std::int64_t number) {
    return number % 2 == 0 ? number / 2 : -(number + 1) / 2;
}

std::optional<std::vector<TrackPoint>> pointsIn(std::string_view text) {
    std::vector<TrackPoint> points;
    for (TrackPoint point; !text.empty(); points.push_back(point)) {
        const std::array numbers{take(text), take(text), take(text)};
        if (!numbers[0] || !numbers[1] || !numbers[2])
            return std::nullopt;
        const std::int64_t buttons = *numbers[0] % 2 == 1 ? take(text).value_or(furthest) : point.buttons;
        const std::int64_t x = point.x + unfolded(*numbers[1]);
        const std::int64_t y = point.y + unfolded(*numbers[2]);
        if (std::max({std::abs(x), std::abs(y), buttons}) >= furthest)
            return std::nullopt;
        point = {point.at + *numbers[0] / 2 * timeUnit, static_cast<int>(x), static_cast<int>(y),
                 static_cast<int>(buttons)};
    }
    return points;
}

} // namespace

Track::Track(std::string text) : text_(std::move(text)) {
    if (const auto points = pointsIn(text_); points && !points->empty())
        last_ = points->back();
}

void Track::add(TrackPoint point) {
    const std::int64_t units = std::max<std::int64_t>((point.at - last_.at) / timeUnit, 0);
    const bool clicked = point.buttons != last_.buttons;
    const bool moved = point.x != last_.x || point.y != last_.y;
    if (!clicked && (!moved || (!text_.empty() && units * timeUnit < shortestGap)))
        return;
    put(text_, units * 2 + (clicked ? 1 : 0));
    put(text_, folded(point.x - last_.x));
    put(text_, folded(point.y - last_.y));
    if (clicked)
        put(text_, point.buttons);
    point.at = last_.at + units * timeUnit;
    last_ = point;
}

void Track::note(Note note, Milliseconds at, std::optional<Cell> cell) {
    const auto middleOf = [](int index) { return index * TrackPoint::perCell + TrackPoint::perCell / 2; };
    const TrackPoint point{at, last_.x, last_.y, last_.buttons};
    add({at, cell ? middleOf(cell->x) : point.x, cell ? middleOf(cell->y) : point.y,
         point.buttons | static_cast<int>(note)});
    add(point);
}

std::vector<TrackPoint> placesOf(Note note, std::string_view text) {
    std::vector<TrackPoint> points = pointsIn(text).value_or(std::vector<TrackPoint>());
    std::erase_if(points,
                  [note](const TrackPoint& point) { return (point.buttons & static_cast<int>(note)) == 0; });
    return points;
}

std::optional<int> countOf(Note note, std::string_view text) {
    const std::vector<TrackPoint> points = pointsIn(text).value_or(std::vector<TrackPoint>());
    const auto count = [&](Note wanted) {
        return static_cast<int>(std::ranges::count_if(points, [wanted](const TrackPoint& point) {
            return (point.buttons & static_cast<int>(wanted)) != 0;
        }));
    };
    return count(Note::Start) > 0 ? std::optional(count(note)) : std::nullopt;
}

std::optional<std::vector<TrackPoint>> parseTrack(std::string_view text) {
    const std::optional<std::vector<TrackPoint>> all = pointsIn(text);
    if (!all)
        return std::nullopt;
    std::vector<TrackPoint> points;
    for (std::size_t index = 0; index < all->size(); ++index) {
        if ((*all)[index].buttons > allButtons)
            ++index; // A note takes two points.
        else
            points.push_back((*all)[index]);
    }
    return points;
}

std::optional<TrackPoint> pointAt(const std::vector<TrackPoint>& points, Milliseconds time) {
    const auto next = std::ranges::upper_bound(points, time, {}, &TrackPoint::at);
    if (next == points.begin())
        return std::nullopt;
    TrackPoint point = *std::prev(next);
    if (next != points.end()) {
        const Milliseconds glide = std::min(next->at - point.at, 2 * shortestGap);
        const Milliseconds into = std::max(time - (next->at - glide), Milliseconds(0));
        point.x += static_cast<int>((next->x - point.x) * into.count() / glide.count());
        point.y += static_cast<int>((next->y - point.y) * into.count() / glide.count());
    }
    return point;
}

} // namespace parlor

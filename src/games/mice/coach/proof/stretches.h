#pragma once

#include <algorithm>
#include <vector>

namespace parlor::mice {

/// Whole numbers from `from` to `to`, both included.
struct Stretch {
    int from = 0;
    int to = 0;
};

/// A set of places along a row, as sorted stretches that neither overlap nor touch.
using Stretches = std::vector<Stretch>;

inline Stretches::const_iterator firstReaching(const Stretches& set, int place) {
    return std::ranges::lower_bound(set, place, {}, &Stretch::to);
}

/// Adds a stretch at the end. No stretch in the set may start after it.
inline void append(Stretches& set, Stretch stretch) {
    if (stretch.from > stretch.to)
        return;
    if (!set.empty() && stretch.from <= set.back().to + 1)
        set.back().to = std::max(set.back().to, stretch.to);
    else
        set.push_back(stretch);
}

// The set operations overwrite `result`, reusing its memory. It must not be one of the inputs.

inline void unite(const Stretches& one, const Stretches& other, Stretches& result) {
    result.clear();
    auto next = other.begin();
    for (const Stretch stretch : one) {
        for (; next != other.end() && next->from < stretch.from; ++next)
            append(result, *next);
        append(result, stretch);
    }
    for (; next != other.end(); ++next)
        append(result, *next);
}

inline void intersect(const Stretches& one, const Stretches& other, Stretches& result) {
    result.clear();
    for (const auto [from, to] : one)
        for (auto next = firstReaching(other, from); next != other.end() && next->from <= to; ++next)
            result.push_back({std::max(from, next->from), std::min(to, next->to)});
}

inline void subtract(const Stretches& one, const Stretches& other, Stretches& result) {
    result.clear();
    for (auto [from, to] : one) {
        for (auto next = firstReaching(other, from); next != other.end() && next->from <= to; ++next) {
            append(result, {from, next->from - 1});
            from = next->to + 1;
        }
        append(result, {from, to});
    }
}

/// Widens each stretch by `reach`, but not past the stretch of `room` that it lies in.
inline void widenWithin(const Stretches& set, int reach, const Stretches& room, Stretches& result) {
    result.clear();
    for (const auto [from, to] : set)
        for (auto next = firstReaching(room, from); next != room.end() && next->from <= to; ++next)
            append(result, {std::max(from - reach, next->from), std::min(to + reach, next->to)});
}

inline void widen(const Stretches& set, int reach, Stretches& result) {
    result.clear();
    for (const auto [from, to] : set)
        append(result, {from - reach, to + reach});
}

inline bool contains(const Stretches& set, int place) {
    const auto found = firstReaching(set, place);
    return found != set.end() && found->from <= place;
}

inline bool includes(const Stretches& set, const Stretches& part) {
    return std::ranges::all_of(part, [&](Stretch stretch) {
        const auto found = firstReaching(set, stretch.to);
        return found != set.end() && found->from <= stretch.from;
    });
}

} // namespace parlor::mice

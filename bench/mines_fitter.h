#pragma once

#include "mines_pupil.h"

#include <deque>

namespace parlor::mines {

/// Fits a network to lessons, by Adam on the cross-entropy, on all cores.
class Fitter {
public:
    explicit Fitter(const Network& start);

    /// Draws `count` of the lessons at random. Returns the root of their mean squared error.
    double fit(const std::deque<Lesson>& lessons, std::int64_t count, float rate, Seed seed);
    /// The mean of the weights over the last few thousand steps, which is less noisy than any one of them.
    const Network& network() const { return average_; }

private:
    void step(std::size_t firstRow, std::size_t endRow, float rate);

    Network network_;
    Network average_;
    Network mean_;
    Network square_;
    /// One for each thread.
    std::vector<Network> gradients_;
    /// The rows of each of the networks above, in that order.
    std::vector<std::vector<std::span<float>>> rows_;
};

} // namespace parlor::mines

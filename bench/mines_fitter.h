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
    using Rows = std::vector<std::span<float>>;
    static Rows rowsOf(Network& network);
    void step(std::size_t firstRow, std::size_t endRow, float rate);

    Network network_;
    Network average_;
    Network mean_;
    Network square_;
    /// One for each thread.
    std::vector<Network> gradients_;
    /// The same networks row by row, so that threads can share a step.
    Rows weightRows_ = rowsOf(network_);
    Rows averageRows_ = rowsOf(average_);
    Rows meanRows_ = rowsOf(mean_);
    Rows squareRows_ = rowsOf(square_);
    std::vector<Rows> gradientRows_;
};

} // namespace parlor::mines

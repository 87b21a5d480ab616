#pragma once

#include "games/mines/coach/guessing/features.h"

#include <string>

namespace parlor::mines {

/// Estimates the chance to win from a position's features. bench/mines_training.cpp finds its weights by
/// self-play.
struct Network {
    static constexpr int firstWidth = 48;
    static constexpr int secondWidth = 16;

    template <int Inputs, int Outputs>
    struct Layer {
        /// A row for each input, and then the biases.
        std::array<std::array<float, Outputs>, Inputs + 1> weights{};

        std::array<float, Outputs> apply(const std::array<float, Inputs>& inputs) const {
            std::array<float, Outputs> sums = weights[Inputs];
            for (int input = 0; input < Inputs; ++input)
#pragma GCC unroll 16
                for (int output = 0; output < Outputs; output += 4)
                    for (int lane = output; lane < std::min(output + 4, Outputs); ++lane)
                        sums[lane] += inputs[input] * weights[input][lane];
            return sums;
        }
    };

    /// What each layer gave, which training needs.
    struct Activations {
        std::array<float, firstWidth> first;
        std::array<float, secondWidth> second;
        float winChance;
    };

    static const Network& builtIn();
    /// Missing weights are 0.
    static Network parse(std::string_view text);
    std::string text() const;

    Activations think(const Features& features) const;

    template <class Self, class Visit>
    static void forEachRow(Self& network, Visit visit) {
        for (auto& row : network.first.weights)
            visit(std::span(row.data(), row.size()));
        for (auto& row : network.second.weights)
            visit(std::span(row.data(), row.size()));
        for (auto& row : network.last.weights)
            visit(std::span(row.data(), row.size()));
    }

    Layer<featureCount, firstWidth> first;
    Layer<firstWidth, secondWidth> second;
    Layer<secondWidth, 1> last;
};

} // namespace parlor::mines

#pragma once

#include "games/mines/coach/guessing/features.h"

#include <cmath>
#include <string>

namespace parlor::mines {

/// Estimates the chance to win from a position's features. bench/mines_training.cpp finds its weights by
/// self-play, and compiles the functions of this header for its own processor.
struct Network {
    static constexpr int patchWidth = 32;
    static constexpr int inputCount = figureCount + 2 * patchWidth;
    static constexpr int firstWidth = 64;
    static constexpr int secondWidth = 32;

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

    /// Has a row for each shade in each cell of a patch.
    struct PatchLayer {
        using Row = std::array<float, patchWidth>;
        std::array<Row, 25 * std::size_t{shadeCount}> weights{};

        static int rowOf(const Patch& patch, int cell) {
            return cell * shadeCount + static_cast<int>(patch[cell]);
        }
        Row apply(const Patch& patch) const {
            Row sums{};
            for (int cell = 0; cell < 25; ++cell) {
                const Row& row = weights[rowOf(patch, cell)];
#pragma GCC unroll 16
                for (int output = 0; output < patchWidth; output += 4)
                    for (int lane = output; lane < output + 4; ++lane)
                        sums[lane] += row[lane];
            }
            return sums;
        }
    };

    /// What each layer gave, which training needs.
    struct Activations {
        /// The figures, and then what the patches add up to in each of the two `patches` layers.
        std::array<float, inputCount> inputs;
        std::array<float, firstWidth> first;
        std::array<float, secondWidth> second;
        float winChance;
    };

    static const Network& builtIn();
    /// Missing weights are 0.
    static Network parse(std::string_view text);
    std::string text() const;

    /// Which of `patches` judges a patch.
    static int layerFor(const Patch& patch) {
        return patch[patch.size() / 2] == Shade::Safe ? 0 : 1;
    }

    /// The sums over the patches level off at this, so that a long frontier stays within what was learned.
    static constexpr float mostOfSum = 4;
    /// The sum that gets half way there.
    static constexpr float halfOfSum = 16;

    Activations think(const Features& features) const {
        std::array<PatchLayer::Row, 2> sums{};
        for (const Patch& patch : features.patches) {
            const int layer = layerFor(patch);
            const PatchLayer::Row own = patches[layer].apply(patch);
            for (int output = 0; output < patchWidth; ++output)
                sums[layer][output] += own[output] > 0 ? own[output] : 0;
        }
        Activations activations;
        float* input = std::ranges::copy(features.figures, activations.inputs.data()).out;
        for (const PatchLayer::Row& row : sums)
            for (const float sum : row)
                *input++ = mostOfSum * sum / (sum + halfOfSum);
        activations.first = rectified(first.apply(activations.inputs));
        activations.second = rectified(second.apply(activations.first));
        activations.winChance = 1 / (1 + std::exp(-last.apply(activations.second)[0]));
        return activations;
    }

    template <class Self, class Visit>
    static void forEachRow(Self& network, Visit visit) {
        const auto visitRows = [&](auto& layer) {
            for (auto& row : layer.weights)
                visit(std::span(row.data(), row.size()));
        };
        std::ranges::for_each(network.patches, visitRows);
        visitRows(network.first);
        visitRows(network.second);
        visitRows(network.last);
    }

    /// For the patches around safe cells, and for the others.
    std::array<PatchLayer, 2> patches;
    Layer<inputCount, firstWidth> first;
    Layer<firstWidth, secondWidth> second;
    Layer<secondWidth, 1> last;

private:
    /// A smooth rectifier, so that positions that differ a little are judged a little differently.
    template <std::size_t Width>
    static std::array<float, Width> rectified(std::array<float, Width> values) {
        for (float& value : values)
            value = (value + std::sqrt(value * value + 1)) / 2;
        return values;
    }
};

} // namespace parlor::mines

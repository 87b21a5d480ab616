#include "mines_fitter.h"

#include <barrier>
#include <cmath>
#include <numeric>

namespace parlor::mines {
namespace {

/// Adds one layer's part of the gradient, and gives the errors of its inputs from `first` on.
template <int Inputs, int Outputs>
std::array<float, Inputs> backThrough(const Network::Layer<Inputs, Outputs>& layer,
                                      Network::Layer<Inputs, Outputs>& gradient,
                                      const std::array<float, std::size_t{Inputs}>& inputs,
                                      const std::array<float, std::size_t{Outputs}> errors, int first = 0) {
    for (int input = 0; input <= Inputs; ++input) {
        const float value = input < Inputs ? inputs[input] : 1;
        for (int output = 0; output < Outputs; ++output)
            gradient.weights[input][output] += value * errors[output];
    }
    std::array<float, Inputs> earlier{};
    for (int input = first; input < Inputs; ++input) {
        float sum = 0;
        // Unrolled, the outer loop would be made into vectors, which is several times slower.
#pragma GCC unroll 1
        for (int output = 0; output < Outputs; ++output)
            sum += layer.weights[input][output] * errors[output];
        earlier[input] = sum;
    }
    return earlier;
}

/// The rectifier's slope follows from its value.
template <std::size_t Width>
std::array<float, Width> backThroughRectifier(std::array<float, Width> errors,
                                              const std::array<float, Width>& values) {
    for (std::size_t unit = 0; unit < Width; ++unit)
        errors[unit] *= values[unit] * values[unit] / (values[unit] * values[unit] + 0.25F);
    return errors;
}

/// Adds a lesson's gradient, and returns its error.
float learn(const Network& network, const Lesson& lesson, Network& gradient) {
    const Network::Activations values = network.think(lesson.features);
    const float error = values.winChance - lesson.target;
    const auto second =
        backThroughRectifier(backThrough(network.last, gradient.last, values.second, {error}), values.second);
    const auto first = backThroughRectifier(
        backThrough(network.second, gradient.second, values.first, second), values.first);
    auto inputs = backThrough(network.first, gradient.first, values.inputs, first, figureCount);
    for (int input = figureCount; input < Network::inputCount; ++input) {
        const float room = Network::mostOfSum - values.inputs[input];
        inputs[input] *= room * room / (Network::halfOfSum * Network::mostOfSum);
    }
    for (const Patch& patch : lesson.features.patches) {
        const int layer = Network::layerFor(patch);
        Network::PatchLayer::Row errors = network.patches[layer].apply(patch);
        for (int unit = 0; unit < Network::patchWidth; ++unit)
            errors[unit] = errors[unit] > 0 ? inputs[figureCount + layer * Network::patchWidth + unit] : 0;
        for (int cell = 0; cell < std::ssize(patch); ++cell) {
            auto& row = gradient.patches[layer].weights[Network::PatchLayer::rowOf(patch, cell)];
            for (int unit = 0; unit < Network::patchWidth; ++unit)
                row[unit] += errors[unit];
        }
    }
    return error;
}

} // namespace

Fitter::Fitter(const Network& start) : network_(start), average_(start), gradients_(coreCount()) {
    std::ranges::transform(gradients_, std::back_inserter(gradientRows_), rowsOf);
    Network::forEachRow(square_, [](std::span<float> row) { std::ranges::fill(row, 1); });
}

Fitter::Rows Fitter::rowsOf(Network& network) {
    Rows rows;
    Network::forEachRow(network, [&](std::span<float> row) { rows.push_back(row); });
    return rows;
}

void Fitter::step(std::size_t firstRow, std::size_t endRow, float rate) {
    constexpr float decay = 0.02F;
    for (std::size_t row = firstRow; row < endRow; ++row) {
        const std::span<float> weights = weightRows_[row];
        const std::span<float> averages = averageRows_[row];
        const std::span<float> means = meanRows_[row];
        const std::span<float> squares = squareRows_[row];
        std::array<float, Network::firstWidth> slopes{};
        for (const Rows& gradient : gradientRows_)
            for (std::size_t at = 0; at < weights.size(); ++at)
                slopes[at] += std::exchange(gradient[row][at], 0);
        for (std::size_t at = 0; at < weights.size(); ++at) {
            means[at] += 0.1F * (slopes[at] - means[at]);
            squares[at] += 0.002F * (slopes[at] * slopes[at] - squares[at]);
            weights[at] -= rate * (means[at] / (std::sqrt(squares[at]) + 1e-3F) + decay * weights[at]);
            averages[at] += 0.0005F * (weights[at] - averages[at]);
        }
    }
}

double Fitter::fit(const std::deque<Lesson>& lessons, std::int64_t count, float rate, Seed seed) {
    constexpr int batch = 512;
    const std::size_t threads = gradients_.size();
    std::barrier barrier(static_cast<std::ptrdiff_t>(threads));
    std::vector<double> errors(threads);
    inParallel(static_cast<int>(threads), [&](std::size_t thread) {
        Random random(seed + thread);
        std::vector<const Lesson*> drawn(batch / threads + 1);
        double squares = 0;
        for (std::int64_t done = 0; done < count; done += batch) {
            for (const Lesson*& lesson : drawn) {
                lesson = &lessons[random.below(static_cast<int>(lessons.size()))];
                __builtin_prefetch(lesson->features.patches.data());
            }
            for (const Lesson* lesson : drawn)
                squares += std::pow(learn(network_, *lesson, gradients_[thread]), 2);
            barrier.arrive_and_wait();
            step(weightRows_.size() * thread / threads, weightRows_.size() * (thread + 1) / threads, rate);
            barrier.arrive_and_wait();
        }
        errors[thread] = squares;
    });
    return std::sqrt(std::reduce(errors.begin(), errors.end()) / static_cast<double>(count));
}

} // namespace parlor::mines

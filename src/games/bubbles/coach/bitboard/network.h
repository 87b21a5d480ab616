#pragma once

#include "games/bubbles/rules/scoring.h"

#include <string>

namespace parlor::bubbles {

/// A network has three outputs, each multiplied by a unit: the score of the saved colour as one area, that of
/// the next commonest colour, and `flatUnit`.
constexpr int unitCount = 3;
constexpr int flatUnit = 512;
/// Values are in sixteenths of a point.
constexpr int valueBits = 4;

/// A network with one hidden layer, in fixed point so that every machine ranks positions alike.
template <int inputCount, int hiddenCount>
struct alignas(32) Network {
    static constexpr int inputs = inputCount;
    static constexpr int hidden = hiddenCount;
    /// Fraction bits of the first layer's sums, of the hidden values and of the last layer's weights.
    static constexpr int sumBits = 16;
    static constexpr int hiddenBits = 10;
    static constexpr int outputBits = 13;

    /// The weights of two inputs are interleaved, so that one multiply-add instruction handles both.
    std::int16_t weights[inputs / 2][hidden][2]{};
    std::int32_t biases[hidden]{};
    /// These too fit in 16 bits.
    std::int32_t outputs[unitCount][hidden]{};
};

struct Networks {
    /// The fast network that rates every move. It reads only the first 20 features.
    Network<20, 16> rough;
    /// The larger network, which rates only the moves that `rough` ranks best.
    Network<112, 64> fine;
};

/// A position as the networks' input.
struct alignas(32) Features {
    std::int16_t values[decltype(Networks::fine)::inputs];
    int units[unitCount];
};

/// The built-in networks, trained by `parlor-train-bubbles`.
const Networks& networksFor(Scoring scoring);

std::string networksText(const Networks& networks);
Networks readNetworks(std::string_view text);

} // namespace parlor::bubbles

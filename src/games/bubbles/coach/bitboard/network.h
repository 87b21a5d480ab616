#pragma once

#include "games/bubbles/rules/scoring.h"

#include <string>

namespace parlor::bubbles {

/// A network's answer has three parts, each a multiple of one unit: what the saved colour is worth as one
/// area, the same for the next colour, and `flatUnit`.
constexpr int unitCount = 3;
constexpr int flatUnit = 512;
/// Values are in sixteenths of a point.
constexpr int valueBits = 4;

/// One hidden layer in whole numbers, so that every machine ranks positions alike.
template <int inputCount, int hiddenCount>
struct alignas(32) Network {
    static constexpr int inputs = inputCount;
    static constexpr int hidden = hiddenCount;
    /// Binary places of the first layer's sums, of the hidden values and of the last layer's weights.
    static constexpr int sumBits = 16;
    static constexpr int hiddenBits = 10;
    static constexpr int outputBits = 13;

    /// Two inputs side by side, as one instruction multiplies and adds them.
    std::int16_t weights[inputs / 2][hidden][2]{};
    std::int32_t biases[hidden]{};
    std::int16_t outputs[unitCount][hidden]{};
};

struct Networks {
    /// For every move. It reads only the first features.
    Network<20, 16> rough;
    /// For the moves that the rough one likes.
    Network<112, 64> fine;
};

/// What a network knows of a position.
struct alignas(32) Features {
    std::int16_t values[decltype(Networks::fine)::inputs];
    int units[unitCount];
};

/// Those that ship, made by `parlor-train-bubbles`.
const Networks& networksFor(Scoring scoring);

std::string networksText(const Networks& networks);
Networks readNetworks(std::string_view text);

} // namespace parlor::bubbles

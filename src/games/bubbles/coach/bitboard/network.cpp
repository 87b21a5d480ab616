#include "games/bubbles/coach/bitboard/network.h"

#include <sstream>

namespace parlor::bubbles {
namespace {

constexpr const char* classicText =
#include "bubbles-classic.txt.inc"
    ;
constexpr const char* sameGameText =
#include "bubbles-samegame.txt.inc"
    ;

/// Visits the parameters in file order: for each hidden neuron its bias, input weights and output weights.
template <class Both, class Visit>
void forEachNumber(Both& networks, Visit visit) {
    const auto walk = [&](auto& network) {
        for (int cell = 0; cell < network.hidden; ++cell) {
            visit(network.biases[cell], '\n');
            for (int input = 0; input < network.inputs; ++input)
                visit(network.weights[input / 2][cell][input % 2], ' ');
            for (auto& output : network.outputs)
                visit(output[cell], ' ');
        }
    };
    walk(networks.rough);
    walk(networks.fine);
}

} // namespace

const Networks& networksFor(Scoring scoring) {
    static const Networks classic = readNetworks(classicText);
    static const Networks sameGame = readNetworks(sameGameText);
    return scoring == Scoring::Classic ? classic : sameGame;
}

std::string networksText(const Networks& networks) {
    std::string text;
    forEachNumber(networks, [&](int number, char before) { text += before + std::to_string(number); });
    return text.substr(1) + '\n';
}

Networks readNetworks(std::string_view text) {
    Networks networks;
    std::istringstream numbers{std::string(text)};
    forEachNumber(networks, [&](auto& number, char /*before*/) { numbers >> number; });
    return networks;
}

} // namespace parlor::bubbles

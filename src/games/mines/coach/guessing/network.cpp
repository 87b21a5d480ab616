#include "games/mines/coach/guessing/network.h"

#include "core/text.h"

#include <fmt/core.h>

namespace parlor::mines {
namespace {

/// Weights are kept as whole ten-thousandths, which read the same in every locale.
constexpr float unit = 10'000;

} // namespace

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
const Network& Network::builtIn() {
    static const Network network = parse(
#include "mines-network.txt.inc"
    );
    return network;
}
#pragma GCC diagnostic pop

Network Network::parse(std::string_view text) {
    Network network;
    const std::vector<std::string_view> words = splitWords(text);
    auto word = words.begin();
    forEachRow(network, [&](std::span<float> row) {
        for (float& weight : row)
            weight = word == words.end() ? 0 : static_cast<float>(parseInt(*word++).value_or(0)) / unit;
    });
    return network;
}

std::string Network::text() const {
    std::string text;
    forEachRow(*this, [&](std::span<const float> row) {
        for (const float weight : row)
            text += fmt::format("{} ", std::lround(weight * unit));
        text.back() = '\n';
    });
    return text;
}

} // namespace parlor::mines

#include "audio/instrument.h"

#include <algorithm>

namespace parlor::audio {
namespace {

constexpr std::array instruments{
    Instrument{
        "piano", 0.006, 0.16, {{{1, 0.7, 1.3}, {2.001, 0.22, 0.6}, {3.004, 0.08, 0.3}, {4.01, 0.03, 0.15}}}},
    Instrument{
        "musicbox", 0.003, 0.5, {{{1, 0.8, 0.8}, {2, 0.1, 0.4}, {4.02, 0.07, 0.15}, {6.27, 0.03, 0.05}}}},
    Instrument{"marimba", 0.003, 0.12, {{{1, 0.85, 0.32}, {3.98, 0.14, 0.06}, {9.2, 0.02, 0.015}}}},
    Instrument{"vibes", 0.004, 0.3, {{{1, 0.6, 1.4}, {1.004, 0.2, 1.4}, {4, 0.12, 0.25}}}},
    Instrument{"harp", 0.004, 0.25, {{{1, 0.65, 0.6}, {2, 0.25, 0.3}, {3, 0.1, 0.16}, {5, 0.03, 0.07}}}},
    Instrument{"bass", 0.01, 0.08, {{{1, 0.7, 0.9}, {2, 0.3, 0.5}, {3, 0.12, 0.25}, {4, 0.04, 0.12}}}},
    Instrument{"pad", 0.35, 0.4, {{{0.998, 0.4, 9}, {1.002, 0.3, 9}, {2.002, 0.14, 6}, {2.997, 0.05, 4}}}},
    Instrument{.name = "reed",
               .attack = 0.025,
               .release = 0.06,
               .partials = {{{1, 0.7, 2.5}, {2, 0.05, 2}, {3, 0.18, 1.6}, {5, 0.05, 0.9}}},
               .vibrato = 0.09},
    Instrument{.name = "brush", .attack = 0.004, .release = 0.03, .noiseLevel = 1, .noiseDecay = 0.035},
    Instrument{.name = "tick",
               .attack = 0.001,
               .release = 0.02,
               .partials = {{{1, 0.8, 0.022}, {2.4, 0.2, 0.01}}},
               .noiseLevel = 0.2,
               .noiseDecay = 0.006},
    Instrument{.name = "bloop",
               .attack = 0.003,
               .release = 0.04,
               .partials = {{{1, 0.9, 0.07}, {2, 0.1, 0.03}}},
               .bend = -10,
               .bendTime = 0.025},
    Instrument{.name = "spring",
               .attack = 0.006,
               .release = 0.04,
               .partials = {{{1, 0.8, 0.12}, {3, 0.12, 0.06}}},
               .bend = -12,
               .bendTime = 0.07},
    Instrument{.name = "thud",
               .attack = 0.003,
               .release = 0.12,
               .partials = {{{1, 0.7, 0.16}, {1.6, 0.2, 0.08}}},
               .noiseLevel = 0.9,
               .noiseDecay = 0.14,
               .bend = 14,
               .bendTime = 0.04},
};

} // namespace

const Instrument* instrumentNamed(std::string_view name) {
    const auto* found = std::ranges::find(instruments, name, &Instrument::name);
    return found == instruments.end() ? nullptr : found;
}

} // namespace parlor::audio

#pragma once

#include "games/mines/coach/guessing/lookahead.h"

namespace parlor::mines {

/// What the network sees of one cell. A frontier cell's shade is `Frontier` or a later one, by its chance.
enum class Shade : std::uint8_t { Rim, Number, Mine, Safe, Interior, Frontier };
constexpr int shadeCount = 11;

/// The 5x5 cells around one, row by row. Patches that differ only by a turn or a mirror are made alike.
using Patch = std::array<Shade, 25>;

/// Cuts patches out of the positions that a lookahead leads to.
class PatchCutter {
public:
    explicit PatchCutter(const Knowledge& knowledge);

    /// A patch for each cell on the frontier, and for each safe cell that is not yet opened. Call after the
    /// lookahead's `show`.
    std::vector<Patch> cut(const Lookahead& lookahead);

private:
    Shade& shadeAt(Spot spot) { return shades_[spot + margin_]; }
    Patch patchAt(Spot centre);

    /// The board's rim is one cell wide, and a patch reaches two.
    int margin_;
    std::vector<Shade> shades_;
    /// For each of the eight ways to turn a patch, the offsets of its cells.
    std::array<std::array<int, 25>, 8> offsets_{};
    std::vector<Spot> safe_;
    /// The cells that `cut` has painted, with the shades to put back.
    std::vector<std::pair<Spot, Shade>> painted_;
};

} // namespace parlor::mines

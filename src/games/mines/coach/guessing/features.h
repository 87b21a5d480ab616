#pragma once

#include "games/mines/coach/guessing/patches.h"
#include "games/mines/coach/guessing/traps.h"

namespace parlor::mines {

constexpr int figureCount = 56;

/// The network's input.
struct Features {
    /// Numbers of about unit size.
    std::array<float, figureCount> figures{};
    std::vector<Patch> patches;
};

/// Describes the positions that a lookahead leads to.
class FeatureExtractor {
public:
    struct NextPosition {
        Features features;
        /// The safe cells whose number is not known beforehand.
        int telling = 0;
        /// No cell is uncertain any more.
        bool solved = false;
    };

    /// Call right after the lookahead's `begin`.
    FeatureExtractor(const Knowledge& knowledge, const Census& census, const Lookahead& lookahead);

    /// Call after the lookahead's `open`.
    void focus();

    /// Call after the lookahead's `show`.
    NextPosition describe(int shown);
    const std::vector<Trap>& traps() const { return traps_; }

private:
    struct Surroundings;
    struct SafeCells;
    struct Guesses;
    struct Doubt;
    struct TrapRisk {
        double escapes = 1;
        double worst = 0;
        double nearlySprung = 0;

        void add(const Trap& trap, double likelihood);
    };

    Surroundings surroundingsOf(Spot spot) const;

    SafeCells safeCells() const;
    Guesses guesses() const;
    Doubt doubt() const;

    const Knowledge& knowledge_;
    const Census& census_;
    const Lookahead& lookahead_;
    PatchCutter cutter_;
    std::vector<Trap> traps_;
    std::vector<std::pair<const Trap*, Demand>> affectedTraps_;
    TrapRisk unaffectedPeril_;
    SmallVector<Spot> corners_;
    /// The cells that were safe before the lookahead, and are not yet opened.
    std::vector<Spot> waiting_;
    /// For each spot, how many of its neighbours are in the interior.
    std::vector<std::uint8_t> interiorAround_;
    int rimCells_ = 0;
};

} // namespace parlor::mines

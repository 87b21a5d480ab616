#pragma once

#include "games/mines/coach/guessing/traps.h"

namespace parlor::mines {

constexpr int featureCount = 56;
/// The network's input: a position described by numbers of about unit size.
using Features = std::array<float, featureCount>;

/// Describes the positions that a lookahead leads to.
class FeatureExtractor {
public:
    struct NextPosition {
        Features features{};
        /// There is a safe cell whose number is not known beforehand.
        bool goesOn = false;
        /// No cell is uncertain any more.
        bool solved = false;
    };

    /// Call right after the lookahead's `begin`.
    FeatureExtractor(const Knowledge& knowledge, const Census& census, const Lookahead& lookahead);

    /// Call after the lookahead's `open`.
    void focus();

    /// Call after the lookahead's `show`.
    NextPosition describe(int shown) const;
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
    std::vector<Trap> traps_;
    std::vector<std::pair<const Trap*, Demand>> affectedTraps_;
    TrapRisk unaffectedPeril_;
    SmallVector<Spot> corners_;
    /// For each spot, how many of its neighbours are in the interior.
    std::vector<std::uint8_t> interiorAround_;
    int rimCells_ = 0;
};

} // namespace parlor::mines

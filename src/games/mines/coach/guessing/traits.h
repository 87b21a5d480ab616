#pragma once

#include "games/mines/coach/guessing/traps.h"

namespace parlor::mines {

constexpr int traitCount = 56;
/// A position in a few numbers of about unit size, from which the network judges it.
using Traits = std::array<float, traitCount>;

/// Describes the positions that an outlook leads to.
class Describer {
public:
    struct Sequel {
        Traits traits{};
        /// There is a safe cell whose number is not known beforehand.
        bool goesOn = false;
        /// No cell is uncertain any more.
        bool solved = false;
    };

    /// The outlook must have just begun.
    Describer(const Knowledge& knowledge, const Census& census, const Outlook& outlook);

    /// Call after the outlook's `open`.
    void focus();

    /// Call after the outlook's `show`.
    Sequel describe(int shown) const;
    const std::vector<Trap>& traps() const { return traps_; }

private:
    struct Surroundings;
    struct SafeCells;
    struct Guesses;
    struct Doubt;
    struct Peril {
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
    const Outlook& outlook_;
    std::vector<Trap> traps_;
    std::vector<std::pair<const Trap*, Demand>> affectedTraps_;
    Peril unaffectedPeril_;
    Few<Spot> corners_;
    /// For each spot, its neighbours in the interior.
    std::vector<std::uint8_t> interiorAround_;
    int rimCells_ = 0;
};

} // namespace parlor::mines

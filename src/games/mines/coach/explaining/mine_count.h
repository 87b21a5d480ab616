#pragma once

#include "games/mines/coach/counting/census.h"
#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// Explains the safe cells that the numbers alone do not prove.
class CountArgument {
public:
    explicit CountArgument(const Position& position);

    bool isNeededFor(Cell safe) const;
    /// Of cells that all need the count.
    Deduction explain(std::span<const Cell> safe);

private:
    bool proves(std::span<const Spot> numbers, Spot spot);

    const Position& position_;
    /// All that follows without the count, and the same with no number in it.
    Knowledge local_;
    Knowledge bare_;
    Census census_;
    bool exact_ = true;
};

} // namespace parlor::mines

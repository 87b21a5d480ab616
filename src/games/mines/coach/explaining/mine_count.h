#pragma once

#include "games/mines/coach/counting/census.h"
#include "games/mines/coach/explaining/deduction.h"

namespace parlor::mines {

/// Explains the safe cells that the numbers alone do not prove.
class CountArgument {
public:
    explicit CountArgument(const Position& position);

    bool isNeededFor(Cell safe) const;
    /// Explains one of these cells, all of which must need the mine count.
    Deduction explain(std::span<const Cell> safe);

private:
    bool proves(std::span<const Spot> numbers, Spot spot);

    const Position& position_;
    /// `local_` has all that follows without the mine count. `bare_` has its mines, but no numbers.
    Knowledge local_;
    Knowledge bare_;
    Census census_;
    bool exact_ = true;
};

} // namespace parlor::mines

#pragma once

#include "games/mines/coach/guessing/lookahead.h"

namespace parlor::mines {

/// A position that a search has reached by supposing numbers. Its safe cells may still be covered.
class Ply {
public:
    /// Goes to the position in which `spot` has shown that many mines among its unknown neighbours. `before`
    /// may be this ply's own. False if no cell is uncertain there, or if it is too tangled to search.
    bool follow(const Knowledge& before, Spot spot, int shown);

    const Knowledge& knowledge() const { return knowledge_; }
    const Census& census() const { return census_; }
    /// A safe cell that can show several numbers. With none, a guess comes next.
    std::optional<Spot> tellingCell() const { return tellingCell_; }

private:
    std::optional<Spot> findTellingCell();

    Knowledge knowledge_{{1, 1}, 0};
    Census census_;
    Lookahead lookahead_;
    std::optional<Spot> tellingCell_;
};

} // namespace parlor::mines

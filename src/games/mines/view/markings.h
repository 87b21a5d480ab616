#pragma once

#include "games/mines/coach/hint.h"
#include "games/mines/coach/judgement.h"
#include "ui/widgets/basics.h"

#include <map>

namespace parlor::mines {

enum class Sign : std::uint8_t { None, Lit, Mine, CountedMine, Safe, SupposedMine, SupposedSafe, Star };

/// What the coach shows on the board.
struct Markings {
    std::map<Cell, Sign> signs;
    std::map<Cell, std::string> labels;
    /// The cell to open, or the one that was played.
    std::optional<Cell> ringed;
    ui::Tone ringTone = ui::Tone::Plain;
    /// Fades all that is not marked, or next to a lit number.
    bool spotlight = false;
};

/// Steps count from 0, as in `hintSteps`.
Markings markingsOf(const Hint& hint, std::size_t step);
Markings markingsOf(const Judgement& judgement);

} // namespace parlor::mines

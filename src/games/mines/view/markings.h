#pragma once

#include "games/mines/coach/explaining/conflict.h"
#include "games/mines/coach/hint.h"
#include "games/mines/coach/study.h"
#include "ui/widgets/basics.h"

#include <map>

namespace parlor::mines {

enum class Sign : std::uint8_t {
    None,
    Lit,
    Mine,
    CountedMine,
    Safe,
    SupposedMine,
    SupposedSafe,
    Star,
    WrongFlag,
    Conflict,
    WastedClick,
    UnusedFlag,
    MissedChord,
};

/// What the coach shows on the board.
struct Markings {
    std::map<Cell, Sign> signs;
    std::map<Cell, std::string> labels;
    /// Each is outlined, with its bound.
    std::vector<Group> groups;
    /// The cell to open, or the one that was played.
    std::optional<Cell> ringed;
    ui::Tone ringTone = ui::Tone::Plain;
    /// The cell that a verdict is about. It is scrolled into view even if it has no mark.
    std::optional<Cell> judged;
    /// Fades all that is not marked, or next to a lit number.
    bool spotlight = false;
    /// The words may speak of "the ticked cell", and then the chances' own ticks must stand back.
    bool dimsChances = true;
};

/// Steps count from 0, as in `hintSteps`.
Markings markingsOf(const Hint& hint, std::size_t step);
/// Its reason if that fits one page, and else the numbers to look at.
Markings markingsOf(const Deduction& deduction);
Markings markingsOfAllSteps(const Deduction& deduction);
/// On the position before the move of that judgement.
Markings markingsOf(const Study& study, std::size_t index);
/// On the board as the loss left it.
Markings markingsOfLoss(const Judgement& judgement);
/// It gives nothing away, unless the attempt was right.
Markings markingsOfAttempt(const Judgement& tried);
Markings markingsOf(const ClickAudit& audit);
/// Numbers the clicks.
Markings markingsOf(const ClickLine& line);
Markings markingsOf(const Conflict& conflict);

} // namespace parlor::mines

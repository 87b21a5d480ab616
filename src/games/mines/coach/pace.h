#pragma once

#include "games/mines/coach/explaining/deduction.h"
#include "games/mines/coach/standing_moves.h"

namespace parlor::mines {

/// A long wait before a move.
struct Hesitation {
    std::size_t step = 0;
    Milliseconds wait{};
    /// What proved the move that followed, or else the easiest move that was there. Nothing if a guess was
    /// needed.
    std::optional<Deduction> waiting;
    /// A move by an easier method that was there as well.
    std::optional<Deduction> easier;
};

/// Where a game's time went.
struct Pace {
    struct Point {
        Milliseconds at{};
        int solved = 0;
    };
    /// The moves of one kind, and the time that went before them.
    struct Share {
        int moves = 0;
        Milliseconds time{};
    };

    int bbbv = 0;
    /// The 3BV that is cleared, at each move that raised it, and at the last.
    std::vector<Point> curve;
    /// The longest first.
    std::vector<Hesitation> hesitations;
    Share left;
    Share right;
    Share chords;
};

/// The game must have its mines.
Pace paceOf(const StandingMoves& game, const Record& record);

/// The time of the whole board at the pace so far. Nothing if too little is cleared to tell.
std::optional<Milliseconds> timeHeadedFor(Milliseconds time, int solved, int bbbv);

} // namespace parlor::mines

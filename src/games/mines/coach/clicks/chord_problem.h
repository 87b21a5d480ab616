#pragma once

#include "games/mines/coach/counting/frontier.h"
#include "games/mines/rules/game.h"

namespace parlor::mines {

/// A number that may be chorded. The lists hold indexes into the problem.
struct Chord {
    Cell cell;
    /// Those that it needs a new flag on.
    SmallVector<int> mines;
    /// The cells, its own among them, that would otherwise each take a click.
    SmallVector<int, 9> targets;
    /// What is uncovered anyway, and joins the chords beside it: openings, fixed chords, the exposed cells.
    SmallVector<int, 9> hubs;
    SmallVector<int> neighbours;
};

/// Which numbers to chord. A set of chords costs a click for each chord, each flag and each target that is
/// left, and one to start each chain of chords and hubs that uncover one another.
struct ChordProblem {
    /// Along the board's long side.
    std::vector<Chord> chords;
    int mineCount = 0;
    int targetCount = 0;
    int hubCount = 0;
};

using ChordSet = Grid<std::uint8_t>;

/// Lines that run along the board's long side, from `first` up to `end`.
struct Band {
    int first = 0;
    int end = 0;
};

/// The chords within the band are open to choice, and the others are as in `fixed`. It leaves out chords that
/// some best choice does without.
ChordProblem chordProblemOf(const Game& game, const ChordSet& fixed, Band band);

} // namespace parlor::mines

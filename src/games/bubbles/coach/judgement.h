#pragma once

#include "core/record.h"
#include "games/bubbles/coach/line.h"
#include "games/bubbles/rules/game.h"

namespace parlor::bubbles {

/// A position that a game passed through, and the best that the coach finds from it.
struct PositionValue {
    Board board;
    /// What the areas so far have earned.
    int earned = 0;
    Line best;

    int reach() const { return earned + best.score; }
};

struct PlayedMove {
    /// Its index in the record's steps.
    std::size_t step = 0;
    Cell cell;
};

/// The moves that were not undone, and the positions around them: move i leads from position i to i + 1.
struct Assessment {
    Scoring scoring = Scoring::Classic;
    /// Whether only clearing the board counts.
    bool toClear = false;
    /// Unset if the search for par was stopped.
    std::optional<int> par;
    std::vector<PlayedMove> moves;
    /// `reach()` never rises from one position to the next.
    std::vector<PositionValue> positions;

    int lossAt(std::size_t move) const { return positions[move].reach() - positions[move + 1].reach(); }
    bool provedAt(std::size_t move) const {
        return positions[move].best.optimal && positions[move + 1].best.optimal;
    }
    bool spoilsAt(std::size_t move) const {
        return positions[move].best.cleared && !positions[move + 1].best.cleared;
    }
    bool fallsShortAt(std::size_t move) const { return toClear ? spoilsAt(move) : lossAt(move) > 0; }
    /// The indexes of all moves, sorted by the points that they lost.
    std::vector<std::size_t> costliestFirst() const;
};

/// `par` is worked out if it is not given. The result is the same on every machine.
Assessment assess(const Game& dealt, std::span<const Step> steps, std::optional<Line> par,
                  const Budget& budget);

/// One move from a position whose value is known.
Assessment assessMove(const PositionValue& before, Scoring scoring, bool toClear, Cell cell,
                      const Budget& budget);

} // namespace parlor::bubbles

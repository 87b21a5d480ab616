#pragma once

#include "games/mines/coach/guessing/guesser.h"

namespace parlor::mines {

/// Where to guess when no cell is safe, and why.
struct Advice {
    Cell cell;
    Motive motive = Motive::Safest;
    double risk = 0;
    double leastRisk = 0; ///< The lowest risk of any cell.
    double goesOn = 0;    ///< As in Guess.
    double winChance = 0;
};

/// As a GuessPair.
struct Comparison {
    Advice own;
    Advice best;
    double worth = 1;
    /// Whether no later number could have spared the best guess.
    bool bestIsForced = false;
};

struct Analysis {
    /// Each cell's chance of a mine. It is exactly 0 or 1 only if that is certain.
    Grid<double> chances;
    /// The covered cells that are certain, row by row.
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// If false, the chances are estimates, and more cells may be certain than are listed.
    bool exact = true;
};

/// Thrown if no layout fits a position.
struct Impossible : std::exception {
    explicit Impossible(std::optional<Cell> where) : number(where) {}
    /// One of the numbers that conflict, or nothing if it is the mine count.
    std::optional<Cell> number;
};

/// Where to start on an untouched board.
Cell firstMoveOn(Size size, FirstClick rule);

/// Analyses one position at a time, and reuses its buffers from one to the next.
class Solver {
public:
    explicit Solver(const Network& network = Network::builtIn(), const Effort& effort = {})
        : guesser_(network, effort) {}

    /// Throws Impossible. The other functions refer to the position that was analysed last.
    const Analysis& analyze(const Position& position, std::int64_t edges = usualEdges);

    /// The best guess. Call it only if there is no safe cell and at least one uncertain cell.
    Advice advise(FirstClick rule = FirstClick::Safe);
    /// The chance that any of these covered cells holds a mine.
    double riskOf(std::span<const Cell> cells) const;
    /// Of an uncertain cell.
    Comparison compare(Cell cell);
    /// Whether an uncertain cell is a best choice in a forced guess, which no later number can resolve.
    bool mustBeGuessed(Cell cell);
    /// The mines of a uniformly random layout that fits. Only after an exact analysis.
    std::vector<Cell> drawMines(Random& random) const { return census_.drawMines(knowledge_, random); }

    bool anyUncertain() const { return knowledge_.unknownCount() > 0; }
    const Knowledge& knowledge() const { return knowledge_; }
    const Census& census() const { return census_; }
    const Guesser& guesser() const { return guesser_; }

private:
    Advice adviceOn(const Guess& guess) const;
    std::vector<double> estimate(const Position& position);

    Knowledge knowledge_{{1, 1}, 0};
    Census census_;
    Guesser guesser_;
    Analysis analysis_;
};

} // namespace parlor::mines

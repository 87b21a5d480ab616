#pragma once

#include "games/mines/coach/guessing/guesser.h"

namespace parlor::mines {

/// Where to guess when no cell is safe, and why.
struct Advice {
    Cell cell;
    Motive motive = Motive::Safest;
    double risk = 0;
    double leastRisk = 0; ///< Of any cell.
    double goesOn = 0;    ///< As in Guess.
    double winChance = 0;
};

struct Analysis {
    /// Of a mine. Only what is certain has exactly 0 or 1.
    Grid<double> chances;
    /// The covered cells that are certain, row by row.
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// If not, the chances are estimates, and more cells may be certain than are listed.
    bool exact = true;
};

/// No layout fits a position.
struct Impossible : std::exception {
    explicit Impossible(std::optional<Cell> where) : number(where) {}
    /// One of the numbers that conflict, or nothing if it is the mine count.
    std::optional<Cell> number;
};

/// Where to start on an untouched board.
Cell firstMoveOn(Size size, FirstClick rule);

/// The coach's view of one position at a time. It keeps its memory from one to the next.
class Solver {
public:
    explicit Solver(const Network& network = Network::builtIn(), const Effort& effort = {})
        : guesser_(network, effort) {}

    /// Throws Impossible. The other functions speak of the position that this was last given.
    const Analysis& analyze(const Position& position, std::int64_t edges = usualEdges);

    /// Only where there is no safe cell and some uncertain one.
    Advice advise(FirstClick rule = FirstClick::Safe);
    /// Of an uncertain cell: the share of the best guess's chance to win that opening it keeps.
    double worthOf(Cell cell);
    /// Whether an uncertain cell is as good as any of a guess that no later number can spare the player.
    bool mustBeGuessed(Cell cell);
    /// The mines of a uniformly random layout that fits. Only after an exact analysis.
    std::vector<Cell> drawMines(Random& random) const { return census_.drawMines(knowledge_, random); }

    bool anyUncertain() const { return knowledge_.unknownCount() > 0; }
    const Knowledge& knowledge() const { return knowledge_; }
    const Census& census() const { return census_; }
    const Guesser& guesser() const { return guesser_; }

private:
    std::vector<double> estimate(const Position& position);

    Knowledge knowledge_{{1, 1}, 0};
    Census census_;
    Guesser guesser_;
    Analysis analysis_;
};

} // namespace parlor::mines

#pragma once

#include "core/budget.h"
#include "core/record.h"
#include "games/mines/coach/skill.h"
#include "games/mines/coach/solver.h"

namespace parlor::mines {

/// The classification of a move, by what the player could see.
enum class Play {
    First,
    Proved,    ///< It opened only cells that were certainly safe.
    RightFlag, ///< A flag on a certain mine.
    Note,      ///< Any other flag or mark, and taking one off.
    BestGuess,
    FairGuess,
    PoorGuess,
    NeedlessGuess, ///< A guess although a safe cell was available.
    WrongFlag,     ///< A flag on a certainly safe cell.
    CertainMine,
};

bool isMistake(Play play);
/// Of a guess that keeps this share of the best one's chance to win.
Play gradeOfGuess(double worth);

struct Judgement {
    std::size_t step = 0;
    Play play = Play::Note;
    /// The move's cell, or for a chord the riskiest cell that it opened.
    Cell cell;
    /// Of the whole move.
    double risk = 0;
    bool exact = true;
    /// A safe cell, or the best guess.
    std::optional<Cell> better;
    double betterRisk = 0;
    bool hitMine = false;
    /// Of a mistake that logic would have spared: why the cell was a mine or safe, or else the better one
    /// safe.
    std::optional<Deduction> proof;
    /// Of a guess that was needed.
    std::optional<Comparison> guesses;
    /// For a chord that hit a mine: the flags beside it that the loss shows to be wrong.
    std::vector<Cell> wrongFlags;
    /// What the move took, or missed.
    std::optional<Skill> skill;
};

/// The covered cells that the move opens by itself.
std::vector<Cell> cellsOpenedBy(const Game::Move& move, const Position& position);

/// Judges a move that the rules allow in this position.
Judgement judgeMove(const Position& position, const Game::Move& move, Solver& solver);

/// Judges the move that lost, which was made in `before`.
Judgement judgeLoss(const Game& before, const Game::Move& move);

/// A judgement for each step that is a move. It stops early if the budget is spent. Throws InputError.
std::vector<Judgement> judgeGame(const Record& record, const Budget& budget);

} // namespace parlor::mines

#pragma once

#include "games/code/coach/reasoning/reasoner.h"

namespace parlor::code {

/// Ten puzzles of one size, whose hardest step is of one kind.
struct PuzzleGrade {
    int length = 0;
    int symbols = 0;
    Method method = Method::OneRow;
};
inline constexpr std::array<PuzzleGrade, 6> puzzleGrades{{{3, 5, Method::OneRow},
                                                          {4, 6, Method::OneRow},
                                                          {4, 6, Method::TwoRows},
                                                          {5, 6, Method::TwoRows},
                                                          {4, 6, Method::Supposing},
                                                          {5, 8, Method::Supposing}}};
constexpr int puzzlesOfAGrade = 10;
constexpr int puzzleCount = static_cast<int>(puzzleGrades.size()) * puzzlesOfAGrade;

/// `number` is from 1.
Game puzzleGame(int number);
const PuzzleGrade& gradeOfPuzzle(int number);
std::optional<int> puzzleNumberOf(std::string_view id);

/// From the given rows to the code.
std::vector<ReasoningStep> solutionOf(const Game& game);
/// The first deal of that grade that `random` leads to.
Game dealOfGrade(const PuzzleGrade& grade, Random& random);

} // namespace parlor::code

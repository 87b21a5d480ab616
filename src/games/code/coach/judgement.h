#pragma once

#include "core/record.h"
#include "games/code/coach/advice.h"

namespace parlor::code {

/// The lowest skill at which a guess does not count as a mistake.
constexpr int goodSkill = 80;

/// The assessment of one guess, which separates skill from luck.
struct Judgement {
    std::size_t step = 0;
    GuessSplit played;
    GuessSplit best;
    Answer answer;
    /// The first row that rules the guess out as the secret.
    std::optional<int> contradictedRow;
    Situation before;

    int after() const { return played.sizes[slotOf(answer)]; }
    bool won() const { return answer.exact == std::ssize(played.guess); }
    bool exact() const { return played.cost && best.cost; }
    // `guessesLost` and `secretsLost` compare the guess with the best one. Both require `exact()`.
    double guessesLost() const;
    int secretsLost() const;
    /// From 0 to 100. It depends only on how the guess splits the codes, and not on what the secret was.
    int skill() const;
    /// From 0 to 100: of the possible secrets, the share that would have left more codes, and half of those
    /// that would have left as many.
    int luck() const;
};

/// The first row that would have had another answer if `guess` were the secret.
std::optional<int> rowAgainst(const Code& guess, std::span<const Row> rows);

/// Only its luck depends on the row's answer.
Judgement judgeGuess(Adviser& adviser, const Situation& before, const Row& row, const Budget& budget);
/// Rounded, but only faultless play gets 100. There must be a guess.
int meanSkill(std::span<const Judgement> judgements);
/// Judges each guess that the player made, including undone ones. It stops early if the budget runs out.
std::vector<Judgement> judgeGuesses(const Game& dealt, std::span<const Step> steps, const Budget& budget);

} // namespace parlor::code

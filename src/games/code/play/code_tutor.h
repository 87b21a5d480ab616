#pragma once

#include "games/code/coach/judgement.h"
#include "games/code/coach/reasoning/reasoner.h"
#include "games/code/words/hints.h"
#include "play/tutor.h"

namespace parlor::code {

/// Sets Code Master's exercises. A setup is a game ID, and the guesses that have been made.
class CodeTutor : public play::Tutor {
public:
    explicit CodeTutor(Notation notation = Notation::Letters) : notation_(notation) {}

    std::vector<play::Topic> topics() const override;
    std::string drill(const std::string& topic, Seed seed) const override;
    void set(const std::string& topic, const play::Exercise& exercise) override;
    std::string task() const override;
    play::Answer attempt(std::string_view move) override;
    std::vector<HintStep> solve() override;

    const Game& game() const { return game_; }
    Notation notation() const { return notation_; }
    Wording wording() const { return {game_.settings().range, notation_}; }
    /// The row that ruled the last attempt out.
    std::optional<int> rowAgainstAttempt() const { return against_; }
    /// These two are set by `solve`, whose last step names the guess.
    const std::vector<ReasoningStep>& steps() const { return steps_; }
    const Code& solution() const { return solution_; }

private:
    Notation notation_;
    Game game_{{}, 0};
    bool asksForBest_ = false;
    std::optional<int> against_;
    std::vector<ReasoningStep> steps_;
    Code solution_;
};

/// The weakest of these guesses, if it was a mistake.
std::optional<play::Mistake> mistakeIn(const Game& played, std::span<const Judgement> judgements);

} // namespace parlor::code

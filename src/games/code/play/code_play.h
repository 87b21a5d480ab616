#pragma once

#include "games/code/coach/judgement.h"
#include "games/code/coach/puzzles.h"
#include "games/code/play/kind.h"
#include "games/code/play/notes.h"
#include "games/code/words/hints.h"
#include "games/code/words/words.h"
#include "play/game_play.h"
#include "play/practice_log.h"

namespace parlor::code {

/// What the coach makes of a position.
struct Analysis {
    Possibilities possible;
    /// Nothing where the answers conflict.
    std::optional<Advice> advice;
    /// In Deduce they lead to the code, and otherwise to what the last row adds.
    std::vector<ReasoningStep> steps;
    bool notesAreWrong = false;
};
Analysis analyse(const Situation& situation, const Budget& budget);
/// With steps that go on from as much of `noted` as the rows bear out.
Analysis analyse(const Situation& situation, const Knowledge& noted, const Budget& budget);

class CodePlay : public play::SessionPlay<Game> {
public:
    explicit CodePlay(const play::Environment& environment);

    Summary summary() const override { return summaryOf(session()); }
    /// "new", "deduce" and "answer" choose a mode. New Game in a puzzle leads to the next one.
    play::DealSpec newDeal(const std::string& choice) override;
    play::DealSpec dealLikeThis(Seed seed) const override;
    std::string dealKey() const override;
    bool keepsRecords() const override { return !parlorGuesses() && !puzzle(); }
    bool canBeShared() const override { return !parlorGuesses(); }
    bool worthKeeping() const override { return !parlorGuesses() && !session().steps().empty(); }
    std::optional<std::string> hintRefusal() const override;
    /// What the rows show, in Deduce a step at a time, and then the best guess.
    std::vector<HintStep> hintSteps() const override;
    bool hasReview() const override { return !parlorGuesses(); }
    Review review(const Record& record) const override;

    bool parlorGuesses() const { return game().settings().mode == Mode::Answer; }
    bool deduces() const { return game().settings().mode == Mode::Deduce; }
    std::optional<int> puzzle() const { return puzzleNumberOf(game().id().text()); }
    /// Hints go on from these. The pegs of the row count only in Deduce, since elsewhere they are a mere
    /// guess.
    void followNotes(const Notes& notes, const std::vector<std::optional<Symbol>>& pegs);
    /// The steps that this step of the hint tells.
    std::span<const ReasoningStep> reasoningAt(std::size_t hintStep) const;
    const Analysis& hint() const { return hint_; }
    const std::vector<Judgement>& judgements() const { return judgements_; }

    /// How the coach's words name symbols.
    Notation notation() const { return notation_; }
    void setNotation(Notation notation) { notation_ = notation; }
    Wording wording() const { return {game().settings().range, notation_}; }

protected:
    void load(const Record& record, std::span<const Step> steps) override;
    play::Award award(bool ranks) const override;
    play::Search hintSearch() override;
    play::Search reviewSearch(const Record& record) override;
    play::Search skillSearch(const Record& record) override;
    Figures skillFigures() const override { return skill_; }

private:
    Notation notation_ = Notation::Letters;
    Knowledge noted_;
    play::PracticeLog practice_;
    Figures skill_;
    Analysis hint_;
    std::vector<Judgement> judgements_;
};

} // namespace parlor::code

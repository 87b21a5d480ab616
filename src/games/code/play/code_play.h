#pragma once

#include "games/code/coach/judgement.h"
#include "games/code/play/kind.h"
#include "games/code/words/hints.h"
#include "games/code/words/words.h"
#include "play/game_play.h"

namespace parlor::code {

/// What the coach makes of a position.
struct Analysis {
    Possibilities possible;
    /// Nothing where the answers conflict.
    std::optional<Advice> advice;
};
Analysis analyse(const Situation& situation, const Budget& budget);

class CodePlay : public play::SessionPlay<Game> {
public:
    explicit CodePlay(const play::Environment& environment);

    Summary summary() const override { return summaryOf(session()); }
    play::DealSpec newDeal(const std::string& choice) override;
    play::DealSpec dealLikeThis(Seed seed) const override;
    std::string dealKey() const override;
    bool keepsRecords() const override { return !parlorGuesses(); }
    bool worthKeeping() const override { return !parlorGuesses() && game().guessesMade() > 0; }
    std::optional<std::string> hintRefusal() const override;
    /// What the rows show, if there are any, and then the best guess.
    std::vector<HintStep> hintSteps() const override;
    bool hasReview() const override { return !parlorGuesses(); }
    Review review(const Record& record) const override;

    bool parlorGuesses() const { return game().settings().mode == Mode::Answer; }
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

private:
    Notation notation_ = Notation::Letters;
    Analysis hint_;
    std::vector<Judgement> judgements_;
};

} // namespace parlor::code

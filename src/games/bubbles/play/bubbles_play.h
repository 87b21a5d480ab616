#pragma once

#include "games/bubbles/coach/clearing.h"
#include "games/bubbles/coach/judgement.h"
#include "games/bubbles/play/kind.h"
#include "games/bubbles/words/words.h"
#include "play/game_play.h"
#include "play/practice_log.h"

namespace parlor::bubbles {

class BubblesPlay : public play::SessionPlay<Game> {
public:
    explicit BubblesPlay(const play::Environment& environment);

    /// With par, if the game is over and par is known.
    Summary summary() const override;
    /// "puzzle" is the first unsolved puzzle, and "new" a board. New Game in a puzzle leads to the next one.
    play::DealSpec newDeal(const std::string& choice) override;
    play::DealSpec dealLikeThis(Seed seed) const override;
    std::string dealKey() const override { return game().deal().goal ? "" : game().id().text(); }
    bool keepsRecords() const override { return !game().deal().goal && !game().deal().given; }
    bool clockCounts() const override { return false; }
    bool worthKeeping() const override { return session().steps().size() > 1; }
    std::optional<std::string> hintRefusal() const override { return std::nullopt; }
    /// The plan, and then the area.
    std::vector<HintStep> hintSteps() const override;
    bool hasReview() const override { return true; }
    Review review(const Record& record) const override;

    const Advice& advice() const { return advice_; }
    /// Of the hint, where the board is to be cleared.
    const Clearing& clearing() const { return clearing_; }
    const Assessment& assessment() const { return assessment_; }

    /// Nothing until `findPar` has finished.
    const std::optional<Line>& par() const { return par_; }
    /// The par to show: that of the stored game, or else the score of `par`.
    std::optional<int> parScore() const;
    /// Does nothing if this deal's par is known or is being looked for.
    void findPar(std::function<void()> found = {});
    /// A line on this deal, as a game to watch.
    Record replayOf(const Line& line) const;

protected:
    void load(const Record& record, std::span<const Step> steps) override;
    play::Award award(bool ranks) const override;
    play::Search hintSearch() override;
    play::Search reviewSearch(const Record& record) override;
    play::Search skillSearch(const Record& record) override;

private:
    std::optional<Line> par_;
    std::optional<int> storedPar_;
    Guide guide_{Scoring::Classic};
    Advice advice_;
    Clearing clearing_;
    Assessment assessment_;
    play::PracticeLog practice_;
    play::BackgroundTask parTask_;
};

} // namespace parlor::bubbles

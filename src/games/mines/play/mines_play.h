#pragma once

#include "core/track.h"
#include "games/mines/coach/hint.h"
#include "games/mines/play/kind.h"
#include "games/mines/words/words.h"
#include "play/game_play.h"
#include "play/practice_log.h"

namespace parlor::mines {

constexpr int hallPlaces = 3;
inline const store::Setting<bool> noGuessSetting{"mines.no-guess"};
/// A method's key, or empty for any no-guess board.
inline const store::Setting<std::string> logicSetting{"mines.logic"};
inline const store::Setting<bool> openingSetting{"mines.opening", true};

/// The store's key for a variant's times, in milliseconds.
std::string rankingOf(const std::string& variant);
/// Those that have a Hall of Fame, from the hardest level down.
std::vector<std::string> rankedVariants();

class MinesPlay : public play::SessionPlay<Game> {
public:
    explicit MinesPlay(const play::Environment& environment);

    Summary summary() const override { return summaryOf(session(), track_.text()); }
    /// The choice is a level's key, or else it deals the board that was chosen last.
    play::DealSpec newDeal(const std::string& choice) override;
    /// With the stored rules. The board becomes the one that was chosen last.
    play::DealSpec newDealOn(const Board& board);
    play::DealSpec dealLikeThis(Seed seed) const override;
    std::string dealKey() const override;
    bool worthKeeping() const override;
    std::string_view track() const override { return track_.text(); }
    std::optional<std::string> hintRefusal() const override { return std::nullopt; }
    std::vector<HintStep> hintSteps() const override;
    std::vector<NamedText> liveFigures() const override;
    bool hasReview() const override { return true; }
    Review review(const Record& record) const override;

    const Hint& hint() const { return hint_; }
    /// Those that the hint proves safe, or the one that it advises.
    std::vector<Cell> hintedCells() const;
    const Study& study() const { return study_; }
    /// The fewest clicks of the game that was studied, as a replay to watch.
    Record fewestClicksReplay(const Record& studied) const;
    std::optional<Cell> lastCell() const { return lastCell_; }
    /// Work that judges the move that lost this game.
    std::function<Judgement(const Budget&)> lossJudge() const;

    /// The no-guess deal that must be found before this move can be made, if there is one.
    std::optional<Deal> noGuessWantedBy(const Game::Move& move) const;
    void adoptBoard(const Deal& found);

    void notePointer(TrackPoint point) { track_.add(point); }
    void note(Note note, std::optional<Cell> cell = {}) {
        track_.note(note, session().elapsed(environment().now()), cell);
    }

protected:
    void load(const Record& record, std::span<const Step> steps) override;
    void move(std::string_view text, Instant now) override;
    void endPause() override;
    play::Award award(bool ranks) const override;
    play::Search hintSearch() override;
    bool keepHint() override;
    play::Search reviewSearch(const Record& record) override;
    play::Search skillSearch(const Record& record) override;

private:
    Track track_;
    std::optional<Cell> lastCell_;
    Hint hint_;
    Study study_;
    play::PracticeLog practice_;
    /// When the replay that is showing had each click that changed nothing.
    std::vector<TrackPoint> wastedClicks_;
};

} // namespace parlor::mines

#pragma once

#include "games/mice/play/mice_play.h"
#include "games/mice/play/rivals.h"
#include "games/mice/view/play_view.h"
#include "ui/coach/coach_view.h"

namespace parlor::mice {

/// Show Me, the watch for dead ends, the race against a ghost, the assists and the review.
class Coach : public ui::CoachView {
public:
    /// `showPause` shows the pause again, once there is a dead end to tell of.
    Coach(ui::GamePage& page, PlayView& board, ui::Handler showPause);

    void show(play::Change change) override;
    void showHint() override;
    void followHint() override;
    void clear() override { board_.showPaths({}, {}); }
    QList<QAction*> menuActions() const override { return {raceBest_, raceGold_, raceReplay_, assists_}; }
    void updateActions() override;
    bool takesHintRequests() const override { return controller().takesMoves(); }
    std::size_t stepAt(const play::ReplayPlace& place) const override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;

    /// True once, if the pause that is about to show is for a dead end.
    bool takeDeadEnd() { return std::exchange(deadEndUntold_, false); }
    /// The ticks by which the run is ahead of the ghost, if there is one.
    std::optional<int> lead() const { return race_ ? std::optional(race_->lead()) : std::nullopt; }
    bool watchingForDeadEnd() const { return deadEndTask_.busy(); }

private:
    /// The mouse's tile, powers, hearts and letters.
    using Situation = std::tuple<Cell, unsigned, int, std::string>;

    QAction* makeAssistsMenu();
    void watchForDeadEnd();
    void showDeadEnd();
    void showGhost();
    void raceTheReplay();
    void followRace();

    MicePlay& play_;
    PlayView& board_;
    ui::Handler showPause_;
    QAction* raceBest_;
    QAction* raceGold_;
    QAction* raceReplay_;
    QAction* assists_;
    Rivals rivals_;
    std::vector<Input> rival_;
    std::string rivalsLevel_;
    Trail ghost_;
    /// As it is before the first tick, and as it is now.
    std::optional<Race> freshRace_;
    std::optional<Race> race_;
    Situation checkedAt_;
    bool deadEndKnown_ = false;
    bool deadEndUntold_ = false;
    /// It runs beside the game, and must never hold up a frame.
    play::BackgroundTask deadEndTask_;
};

} // namespace parlor::mice

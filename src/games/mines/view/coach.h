#pragma once

#include "games/mines/play/mines_play.h"
#include "games/mines/view/board_view.h"
#include "ui/coach/coach_view.h"

namespace parlor::mines {

/// Hints, chances, the verdict on a loss, the review and its practice, as marks on the field.
class Coach : public ui::CoachView {
public:
    /// `makeMove` also deals a no-guess board where the move needs one.
    Coach(ui::GamePage& page, Field& field, std::function<void(const Game::Move&)> makeMove);

    /// They follow its own in the Coach menu.
    void addToMenu(const QList<QAction*>& actions) { menu_ += actions; }

    void show(play::Change change) override;
    void showHint() override;
    void followHint() override;
    void clear() override;
    QList<QAction*> menuActions() const override { return menu_; }
    void updateActions() override;
    /// A pause hides the field.
    bool takesHintRequests() const override { return !play_.session().paused(); }
    Record reviewed(const Record& shown) const override { return studied_.value_or(shown); }
    void showPart(const ReviewPart& part, ui::CoachContent& content) override;
    QString practiceQuestion() const override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;

    QAction* chancesAction() const { return chances_; }
    /// Empty until a lost game's last move has been judged.
    const QString& lossVerdict() const { return lossVerdict_; }
    bool playingFewestClicks() const { return studied_.has_value(); }
    /// Judges a move that is tried in practice.
    void practise(const Game::Move& move);

private:
    bool canFollowHint() const;
    void followPosition();
    void toggleChances();
    void showChances();
    void judgeLoss();
    void showAnswer();
    void playFewestClicks();

    MinesPlay& play_;
    Field& field_;
    std::function<void(const Game::Move&)> makeMove_;
    QAction* chances_;
    QAction* follow_;
    QAction* playFewest_;
    QAction* backToReview_;
    QList<QAction*> menu_;
    /// The game whose fewest clicks are playing.
    std::optional<Record> studied_;
    QString lossVerdict_;
    bool hinting_ = false;
    /// These two go on whether or not the panel is open.
    play::BackgroundTask chancesTask_;
    play::BackgroundTask lossTask_;
};

} // namespace parlor::mines

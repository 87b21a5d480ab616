#pragma once

#include "ui/coach/reviewer.h"
#include "ui/coach/thinker.h"
#include "ui/screen.h"

namespace parlor::ui {

/// The page of a game that has a coach: the panel, the hint's key and the review are here, once.
class CoachedScreen : public Screen {
public:
    QList<QAction*> coachActions() const override;
    QList<QAction*> menuActions() const override;
    void review(const Record& record) override;
    bool thinking() const { return thinker_.busy(); }

protected:
    CoachedScreen(Services& services, std::string_view key, const QString& title, QString tip);

    /// The first step of a hint, or the next one.
    virtual void hint() = 0;
    /// Has the thinker judge a record, and calls `showReview`.
    virtual void startReview(const Record& record) = 0;
    virtual void markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing showing) = 0;
    virtual Illustration illustrate(std::optional<std::size_t> /*verdict*/) const { return {}; }
    /// The panel has closed, or is needed for something else. The board must lose the hint's marks.
    virtual void forgetHint() = 0;

    void showReplay(std::size_t steps, Milliseconds time, Approach approach) override;
    void settle() override;
    void showStanding() override;

    /// In place of `setUp`.
    void setUpWithCoach(QWidget* content);
    /// Runs `help` once the player has agreed that it costs the game its ranking. A finished game has none to
    /// lose.
    void withHelp(const QString& confirm, const Handler& help);
    void showThinking(const QString& caption);
    void showReview(Review review, const QString& question);
    void closePanel();
    void addToCoachMenu(QAction* action) { ownActions_.append(action); }
    /// For a board on which the coach marks cells, which someone who cannot see them must find.
    void offerNextMark(Handler goThere);
    void renameHint(const QString& text);
    /// Steps count from 1.
    static QString hintCaption(std::size_t step, std::size_t steps);

    CoachPanel& panel() const { return *panel_; }
    Reviewer& reviewer() { return reviewer_; }
    Thinker& thinker() { return thinker_; }
    QAction* hintAction() const { return hint_; }
    /// To the hint's next step.
    QAction* moreAction() const { return more_; }
    QAction* reviewAction() const { return review_; }

private:
    QString askingForHint_ = qsay("Show Hint");
    QAction* hint_;
    QAction* more_;
    QAction* review_;
    QAction* close_;

    QList<QAction*> ownActions_;
    CoachPanel* panel_;
    Reviewer reviewer_;
    Thinker thinker_;
};

} // namespace parlor::ui

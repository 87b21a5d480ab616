#pragma once

#include "play/game_controller.h"
#include "ui/coach/reviewer.h"

namespace parlor::ui {

class GamePage;

/// How a game's coach shows itself. As it stands it puts hints and reviews into words, and a game adds its
/// marks on the board.
class CoachView : public QObject {
public:
    explicit CoachView(GamePage& page);

    /// Called after the GameView's.
    virtual void show(play::Change change);
    /// The controller is looking for a hint, or has a step of one.
    virtual void showHint();
    /// The hint's key was pressed at its last step.
    virtual void followHint() {}
    /// The panel has closed, so the board must lose the coach's marks.
    virtual void clear() { task_.cancel(); }
    virtual bool thinking() const { return task_.busy(); }

    /// Its own part of the Coach menu.
    virtual QList<QAction*> menuActions() const { return {}; }
    virtual void updateActions() {}
    /// Each is asked only where the controller would allow it.
    virtual bool takesHintRequests() const { return true; }
    virtual bool takesReviewRequests() const { return true; }

    /// The game to review while this one is showing.
    virtual Record reviewed(const Record& shown) const { return shown; }
    /// The step that a replay is at, for the review to follow.
    virtual std::size_t stepAt(const play::ReplayPlace& place) const { return place.steps; }
    /// What practice asks of the player. Empty for a game that has none.
    virtual QString practiceQuestion() const { return {}; }
    /// As in Reviewer::Listener.
    virtual void markVerdict(std::optional<std::size_t> /*verdict*/, Reviewer::Showing /*showing*/) {}
    virtual void showPart(const ReviewPart& /*part*/, CoachContent& /*content*/) {}
    virtual Illustration illustrate(std::optional<std::size_t> /*verdict*/) const { return {}; }

protected:
    GamePage& page() const { return page_; }
    play::GameController& controller() const;
    CoachPanel& panel() const;
    /// For questions that end with the panel.
    play::BackgroundTask& task() { return task_; }

    /// The hint's step in words, with a button to the next one.
    CoachContent hintContent() const;
    void showThinking(const QString& caption) const;

private:
    GamePage& page_;
    play::BackgroundTask task_;
    QAction* more_;
};

} // namespace parlor::ui

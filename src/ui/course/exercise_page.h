#pragma once

#include "play/trainer.h"
#include "ui/coach/coach_panel.h"
#include "ui/page.h"
#include "ui/widgets/board_area.h"
#include "ui/widgets/progress_bar.h"

#include <QTimer>

namespace parlor::ui {

class ExercisePage;

/// A game's part of the page. It draws its Tutor's exercise, and turns input into ExercisePage::attempt.
class ExerciseView {
public:
    virtual ~ExerciseView() = default;
    ExerciseView() = default;
    ExerciseView(const ExerciseView&) = delete;
    ExerciseView& operator=(const ExerciseView&) = delete;

    /// The page takes it over.
    virtual Playfield& board() const = 0;
    virtual void showNewPosition() = 0;
    /// After every change, also that of the position.
    virtual void showState() = 0;
    /// Its own part of the Coach menu.
    virtual QList<QAction*> coachActions() const { return {}; }
};
using ExerciseViewMaker = std::function<std::unique_ptr<ExerciseView>(ExercisePage&)>;

/// A lesson, a drill or the day's practice, for any game: its board beside the coach's panel.
class ExercisePage final : public Page {
public:
    ExercisePage(Services& services, const std::string& game, play::Trainer& trainer,
                 const ExerciseViewMaker& makeView, const Handler& back);
    ~ExercisePage() override;
    ExercisePage(const ExercisePage&) = delete;
    ExercisePage& operator=(const ExercisePage&) = delete;

    const play::Trainer& trainer() const { return trainer_; }
    /// Call once the trainer has started an activity.
    void begin();
    void attempt(const std::string& move);
    /// For a board that takes Enter itself.
    void goOn() const { next_->trigger(); }

    QList<QAction*> menuActions() const override { return {backAction()}; }
    QList<QAction*> coachActions() const override { return QList{reveal_, next_} + view_->coachActions(); }
    void enter() override;
    void suspend() override;

protected:
    bool event(QEvent* event) override;

private:
    void showState();
    std::vector<QList<QAction*>> buttons() const;
    void showClock();

    play::Trainer& trainer_;
    CoachPanel* panel_;
    ProgressBar* timeBar_;
    QAction* reveal_;
    QAction* next_;
    QAction* drill_;
    QAction* nextLesson_;
    std::unique_ptr<ExerciseView> view_;
    BoardArea* area_;
    int shownPosition_ = 0;
    QTimer clock_;
};

} // namespace parlor::ui

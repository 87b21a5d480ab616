#pragma once

#include "ui/course/exercise_page.h"
#include "ui/game_entry.h"

class QGridLayout;

namespace parlor::ui {

/// A game's lessons and drills, how the player does at each, and what is due today.
class CoursePage final : public Page {
public:
    /// `back` leads to the game.
    CoursePage(Services& services, const std::string& game, std::unique_ptr<play::Tutor> tutor,
               ExerciseViewMaker makeView, const Handler& back);

    QList<QAction*> menuActions() const override { return {backAction()}; }
    void enter() override;
    void reloadRecords() override;
    void startAdvised() {
        open([this] { trainer_.startAdvised(); });
    }

private:
    QWidget* makeAgendaCard(const play::Agenda& agenda);
    QWidget* makeTopicCard(std::size_t index, const play::CourseEntry& entry, bool isNext);
    void arrange();
    /// `start` has the trainer begin an activity.
    void open(const Handler& start);

    play::Trainer trainer_;
    ExerciseViewMaker makeView_;
    ExercisePage* exercises_ = nullptr;
    QBoxLayout* agenda_;
    QGridLayout* grid_;
    QList<QWidget*> cards_;
    /// The button that Enter presses when the page opens.
    QWidget* suggested_ = nullptr;
};

/// Leads from a game to its course, which is made when it is first wanted.
QAction* makeCourseAction(GamePage& game, std::function<std::unique_ptr<play::Tutor>()> makeTutor,
                          ExerciseViewMaker makeView);

/// For GameEntry::advise, in a game that has such an action.
PracticeAdvice adviceOfCourse(const play::Environment& environment, std::string_view game,
                              std::unique_ptr<play::Tutor> tutor);

} // namespace parlor::ui

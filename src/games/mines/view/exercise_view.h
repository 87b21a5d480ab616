#pragma once

#include "games/mines/play/mines_tutor.h"
#include "games/mines/view/field_card.h"
#include "ui/course/exercise_page.h"

namespace parlor::mines {

class ExerciseView : public ui::ExerciseView {
public:
    /// `controls` has the player's keys and buttons.
    ExerciseView(ui::ExercisePage& page, Field::Listener controls);

    FieldCard& board() const override { return *card_; }
    void showNewPosition() override { card_->showNewPosition(); }
    void showState() override;
    QList<QAction*> coachActions() const override { return {nextMark_}; }

private:
    Markings markings() const;

    ui::ExercisePage& page_;
    const MinesTutor& tutor_;
    FieldCard* card_ = nullptr;
    QAction* nextMark_;
    Cell lastCell_;
};

} // namespace parlor::mines

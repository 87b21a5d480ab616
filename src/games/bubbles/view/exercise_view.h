#pragma once

#include "games/bubbles/play/bubbles_tutor.h"
#include "games/bubbles/view/board_view.h"
#include "ui/course/exercise_page.h"

namespace parlor::bubbles {

class ExerciseView : public ui::ExerciseView {
public:
    ExerciseView(ui::ExercisePage& page, std::function<bool()> hoverSelects);

    BoardView& board() const override { return *board_; }
    void showNewPosition() override;
    void showState() override;

private:
    ui::ExercisePage& page_;
    const BubblesTutor& tutor_;
    /// The tutor's game, or a stage of its solution.
    Game shown_;
    BoardView* board_;
};

} // namespace parlor::bubbles

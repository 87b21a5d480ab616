#pragma once

#include "games/code/play/code_tutor.h"
#include "games/code/view/board_view.h"
#include "ui/course/exercise_page.h"

namespace parlor::code {

class ExerciseView : public ui::ExerciseView {
public:
    explicit ExerciseView(ui::ExercisePage& page);

    BoardView& board() const override { return *board_; }
    void showNewPosition() override;
    void showState() override;

private:
    void showPrompt();

    ui::ExercisePage& page_;
    const CodeTutor& tutor_;
    Draft draft_;
    BoardView* board_;
};

} // namespace parlor::code

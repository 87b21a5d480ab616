#include "games/bubbles/view/exercise_view.h"

#include "games/bubbles/words/words.h"

namespace parlor::bubbles {

ExerciseView::ExerciseView(ui::ExercisePage& page, std::function<bool()> hoverSelects)
    : page_(page), tutor_(page.trainer().tutor<BubblesTutor>()), shown_(tutor_.game()),
      board_(new BoardView(shown_, page.services().now,
                           {.pop = [&page](Cell cell) { page.attempt(Game::moveText(cell)); },
                            .selected = [&page] { page.services().sound.playEffect("select"); },
                            .hoverSelects = std::move(hoverSelects)})) {}

void ExerciseView::showNewPosition() {
    shown_ = tutor_.game();
    board_->setTarget({ui::qsay("Goal"), ui::qtext(targetText(tutor_.target()))});
    board_->showGame(true);
}

void ExerciseView::showState() {
    if (page_.trainer().state() == play::Trainer::State::Explaining) {
        const auto& [game, move, clearing] = tutor_.stages().at(page_.trainer().solutionStep());
        shown_ = game;
        board_->showGame(false);
        Marks marks = marksOf(clearing);
        marks.advised = move;
        board_->showMarks(marks);
        return;
    }
    if (shown_ != tutor_.game()) {
        shown_ = tutor_.game();
        board_->showPop(tutor_.effect(), tutor_.effect().popped.front());
    }
    board_->showMarks({.spoiling = tutor_.refused()});
}

} // namespace parlor::bubbles

#include "games/code/view/exercise_view.h"

#include "games/code/words/words.h"

namespace parlor::code {

using State = play::Trainer::State;

ExerciseView::ExerciseView(ui::ExercisePage& page)
    : page_(page), tutor_(page.trainer().tutor<CodeTutor>()),
      board_(new BoardView(tutor_.game(), draft_, page.services().now,
                           makeRowKeys(
                               &page, [this]() -> DraftEditor& { return board_->editor(); },
                               [this] {
                                   page_.trainer().state() == State::Asking
                                       ? page_.attempt(tutor_.game().moveText(draft_.typed()))
                                       : page_.goOn();
                               }),
                           {[this](const char* effect, int pitch) {
                               if (effect != nullptr)
                                   page_.services().sound.playEffect(effect, pitch);
                               showPrompt();
                           }})) {}

void ExerciseView::showNewPosition() {
    draft_ = {.notation = tutor_.notation(),
              .pegs = std::vector<std::optional<Symbol>>(tutor_.game().settings().length)};
    board_->rows().limitToNextRow();
    board_->rebuild(BoardView::Input::Keypad);
}

void ExerciseView::showPrompt() {
    board_->keypad().showHeadline(ui::qtext(settingsText(tutor_.game().settings(), draft_.notation)));
    board_->keypad().showDetail(board_->editor().prompt(), ui::Tone::Muted);
}

void ExerciseView::showState() {
    const std::optional<int> against = tutor_.rowAgainstAttempt();
    draft_.litRows = against ? 1U << *against : 0;
    draft_.litAsWrong = against.has_value();
    if (page_.trainer().state() == State::Explaining) {
        const std::size_t step = page_.trainer().solutionStep();
        draft_.held = 0;
        draft_.clear();
        if (step < tutor_.steps().size()) {
            draft_.litRows = tutor_.steps()[step].rows();
            draft_.notes = {};
            draft_.note(tutor_.steps()[step].after());
        } else {
            draft_.copy(tutor_.solution());
        }
    }
    showPrompt();
    board_->update();
}

} // namespace parlor::code

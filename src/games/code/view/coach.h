#pragma once

#include "games/code/play/code_play.h"
#include "games/code/view/board_view.h"
#include "ui/coach/coach_view.h"

namespace parlor::code {

/// Hints, what is still possible, warnings, the review, and Parlor's own guesses.
class Coach : public ui::CoachView {
public:
    struct Listener {
        ui::Handler submit;
        /// The coach has filled the row.
        ui::Handler edited;
    };

    Coach(ui::GamePage& page, BoardView& board, Draft& draft, Listener listener);

    void show(play::Change change) override;
    void showHint() override;
    void followHint() override;
    void clear() override;
    QList<QAction*> menuActions() const override { return {possible_, warn_, showCode_, learn_}; }
    void updateActions() override;
    bool takesHintRequests() const override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;
    ui::Illustration illustrate(std::optional<std::size_t> verdict) const override;

    QAction* possibleAction() const { return possible_; }
    QAction* learnAction() const { return learn_; }
    bool guessing() const { return guessTask_.busy(); }
    bool hasConflict() const { return conflict_.has_value(); }
    /// Runs `play`, unless the player wants warnings and a row rules the guess out.
    void checkGuess(const Code& guess, const ui::Handler& play);
    void followDraft();
    /// After a change of notation.
    void reword();

private:
    enum class Topic { Nothing, Warning, Conflict, Possible, Hint };

    const Game& game() const { return play_.game(); }
    void lightRows(RowSet rows, bool asWrong = false);
    void noteSteps();
    void askToShowCode();
    void showPossible();
    void warn(const Code& guess, int row);
    void endWarning();
    void letParlorGuess();
    void showConflict(const Conflict& conflict);

    CodePlay& play_;
    BoardView& board_;
    Draft& draft_;
    Listener listener_;
    QAction* possible_;
    QAction* warn_;
    QAction* useAdvice_;
    QAction* noteSteps_;
    QAction* skipSteps_;
    QAction* showCode_;
    QAction* learn_;
    QAction* playAnyway_;
    QList<QAction*> corrections_;
    Topic topic_ = Topic::Nothing;
    Code warnedOf_;
    bool possibleAfterWarning_ = false;
    std::optional<Conflict> conflict_;
    /// Parlor's own guesses must not end with the panel.
    play::BackgroundTask guessTask_;
};

} // namespace parlor::code

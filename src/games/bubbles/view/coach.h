#pragma once

#include "games/bubbles/play/bubbles_play.h"
#include "games/bubbles/view/board_view.h"
#include "ui/coach/coach_view.h"

namespace parlor::bubbles {

/// Par, hints, the coach's own lines and the review.
class Coach : public ui::CoachView {
public:
    Coach(ui::GamePage& page, BoardView& board, const std::function<bool()>& hoverSelects);

    void show(play::Change change) override;
    void showHint() override;
    void followHint() override;
    void clear() override;
    QList<QAction*> menuActions() const override {
        return {parLine_, clearingLine_, leaveLine_, nextMark_, learn_};
    }
    void updateActions() override;
    bool takesHintRequests() const override;
    bool takesReviewRequests() const override;
    /// In place of the coach's line, the game that led to it.
    Record reviewed(const Record& shown) const override { return shown == line_ ? beforeLine_ : shown; }
    QString practiceQuestion() const override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;
    ui::Illustration illustrate(std::optional<std::size_t> verdict) const override;

    QAction* parLineAction() const { return parLine_; }
    QAction* learnAction() const { return learn_; }
    /// Judges a move that is tried in place of the reviewed one.
    void practise(Cell move);

private:
    void showPlan(ui::CoachContent& content);
    void showParLine();
    void showClearingLine();
    void showLine(const Line& line, const QString& headline);
    bool showingLine() const;
    /// The player's own unfinished game of the line's deal.
    std::optional<store::PackedGame> gameBeforeLine() const;
    void leaveLine();
    void tryAgain();

    BubblesPlay& play_;
    BoardView& board_;
    QAction* pop_;
    QAction* parLine_;
    QAction* clearingLine_;
    QAction* leaveLine_;
    QAction* tryAgain_;
    QAction* nextMark_;
    QAction* learn_;
    /// While it is, each pop brings the next hint.
    bool hinting_ = false;
    bool wantsParLine_ = false;
    std::optional<std::size_t> verdict_;
    Record line_;
    Record beforeLine_;
};

} // namespace parlor::bubbles

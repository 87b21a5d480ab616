#pragma once

#include "ui/coach/coach_panel.h"
#include "ui/coach/move_strip.h"

namespace parlor::ui {

/// Leads through a review beside its replay, and sets its mistakes again for practice. It is the same for any
/// game.
class Reviewer : public QObject {
public:
    enum class Showing { Verdict, Question, Answer };
    struct Listener {
        /// Puts the replay before this step.
        std::function<void(std::size_t step)> goTo;
        /// Marks a verdict on the board, or nothing. A question must not give its answer away.
        std::function<void(std::optional<std::size_t> verdict, Showing)> mark;
        /// `practising` has changed.
        Handler modeChanged;
        /// For a verdict, or for the summary.
        std::function<Illustration(std::optional<std::size_t> verdict)> illustrate;
        /// Marks a part of the review on the board, and adds to its page.
        std::function<void(const ReviewPart&, CoachContent&)> showPart;
    };

    Reviewer(CoachPanel& panel, Listener listener);

    /// `question` is what practice asks of the player.
    void begin(Review review, std::size_t steps, QString question);
    void end();
    bool active() const { return review_.has_value(); }
    /// The replay now shows this many steps.
    void follow(std::size_t steps);

    bool practising() const { return exercise_.has_value(); }
    /// Whether practice waits for a move.
    bool asking() const { return practising() && asking_; }
    /// Sets just this verdict's move again, and then leads back to it.
    void practiseOne(std::size_t verdict);
    /// The game's word on the move that the player tried.
    void answer(bool right, const QString& text);
    /// The game's reply to being asked to mark an Answer.
    void explain(const QString& headline, const QStringList& paragraphs);

    QList<QAction*> menuActions() const { return {previous_, next_, offer_}; }
    /// For a panel that shows something else meanwhile.
    QAction* backAction() const { return stop_; }
    void offerPractice() { practise_->setVisible(true); }
    /// The game enables it.
    void offerInPlaceOfPractice(QAction* action) { offer_ = action; }

private:
    void showCurrent();
    std::vector<QList<QAction*>> reviewActions() const;
    void showSummary();
    void showPart(const ReviewPart& part);
    std::optional<std::size_t> notableBeside(int direction) const;
    void jump(int direction);
    void ask(std::size_t exercise);
    void showExercise(Grade grade, const QString& headline, const QString& text);
    void reveal();
    void finishPractice();
    void stopPractice();
    void enableActions();

    CoachPanel& panel_;
    Listener listener_;
    MoveStrip* strip_;
    std::optional<Review> review_;
    std::size_t steps_ = 0;
    std::size_t shown_ = 0;
    QString question_;

    std::vector<std::size_t> mistakes_;
    /// The verdicts that practice goes through.
    std::vector<std::size_t> practised_;
    bool onlyOne_ = false;
    std::optional<std::size_t> exercise_;
    bool asking_ = false;
    bool missed_ = false;
    int solved_ = 0;

    QAction* previous_;
    QAction* next_;
    QAction* practise_;
    QAction* reveal_;
    QAction* goOn_;
    QAction* stop_;
    QAction* offer_ = practise_;
    /// Owns the actions that lead to the review's parts and their moments.
    QObject* partOwner_ = nullptr;
    QList<QAction*> parts_;
};

} // namespace parlor::ui

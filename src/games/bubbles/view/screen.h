#pragma once

#include "core/session.h"
#include "games/bubbles/coach/judgement.h"
#include "games/bubbles/view/board_view.h"
#include "games/bubbles/words/kind.h"
#include "ui/coach/coached_screen.h"

namespace parlor::bubbles {

class Screen : public ui::CoachedScreen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// "puzzle" is the next unsolved puzzle, and any other word a new board.
    void start(const std::string& choice) override;
    void openFile(const RawFile& file) override;
    /// In place of the coach's line, the game that led to it.
    void review(const Record& record) override;

    const Game& game() const { return session_.game(); }
    BoardView& board() const { return *board_; }
    /// Nothing until it has been worked out.
    std::optional<int> par() const { return par_ ? std::optional(par_->score) : std::nullopt; }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void perform(const std::string& move) override;
    /// Time counts for nothing here.
    void saveClock() override {}
    bool canRank() const override { return !game().deal().goal && !game().deal().given; }
    QString subtitle() const override;
    void showStanding() override;

    void hint() override;
    void startReview(const Record& record) override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;
    ui::Illustration illustrate(std::optional<std::size_t> verdict) const override;
    void forgetHint() override;

private:
    enum class Telling { Nothing, Plan, Area };

    void makeActions();
    void openPuzzle(int number);
    void showTarget();
    void pop(Cell cell);
    void finish();
    void showResult();
    QList<QAction*> resultActions() const;

    void makeCoachActions();
    void findPar();
    void advise(Telling telling);
    void showAdvice();
    void showLine(const Line& line, const QString& headline);
    void tryAgain();
    bool showingLine() const { return watching() && record() == line_; }
    /// Whether the store has an unfinished game of this deal.
    bool canGoBack() const;

    Session<Game> session_;
    BoardView* board_;
    ui::Stage* stage_;
    bool newBest_ = false;

    /// The deal that `par_` and `guide_` are for.
    std::optional<Deal> coached_;
    std::optional<Line> par_;
    Guide guide_{Scoring::Classic};
    ui::Thinker parFinder_{Milliseconds(0)};
    Telling telling_ = Telling::Nothing;
    std::optional<Advice> advice_;
    Assessment assessment_;
    std::optional<std::size_t> verdict_;
    Record line_;
    /// The game that was showing before the coach's line.
    Record beforeLine_;

    QAction* newGame_ = nullptr;
    QAction* hoverSelects_ = nullptr;
    QAction* puzzles_ = nullptr;
    QAction* nextPuzzle_ = nullptr;
    QAction* popAdvised_ = nullptr;
    QAction* showLine_ = nullptr;
    QAction* showClearing_ = nullptr;
    QAction* leaveLine_ = nullptr;
    QAction* tryAgain_ = nullptr;
};

} // namespace parlor::bubbles

#pragma once

#include "core/session.h"
#include "games/code/coach/judgement.h"
#include "games/code/view/board_view.h"
#include "games/code/view/preferences.h"
#include "games/code/words/hints.h"
#include "games/code/words/kind.h"
#include "ui/coach/coached_screen.h"

namespace parlor::code {

class Screen : public ui::CoachedScreen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;

    const Game& game() const { return session_.game(); }
    const Draft& draft() const { return draft_; }
    BoardView& board() const { return *board_; }
    bool parlorThinking() const { return guesser_.busy(); }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void perform(const std::string& move) override;
    void showStanding() override;
    bool canRank() const override { return !parlorGuesses(); }

    void hint() override;
    void startReview(const Record& record) override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;
    ui::Illustration illustrate(std::optional<std::size_t> verdict) const override;
    void forgetHint() override;

private:
    /// What the panel shows. A hint goes through the last two.
    enum class Telling { Nothing, Warning, Conflict, Places, Fact, Guess };

    KeypadActions makeKeys();
    void makeActions();
    bool takesInput() const { return !session_.over() && !watching(); }
    bool parlorGuesses() const { return game().settings().mode == Mode::Answer; }
    Wording wording() const { return {game().settings().range, draft_.notation}; }
    void clearDraft();
    void edited(const char* effect, int pitch);
    void submit();
    void play(const Game::Move& move);
    void finish();
    /// A headline and its detail.
    std::pair<QString, QString> answerPrompt() const;
    void showStatus();
    void showResult();
    void change(const Preferences& wanted);

    void makeCoachActions();
    void lightRows(RowSet rows, bool asWrong = false);
    void tell(Telling telling);
    void showOutlook(const Outlook& outlook);
    void showAdvice(const Advice& advice);
    bool checksGuess(const Code& guess) const;
    void warn(const Code& guess, int row);
    void endWarning();
    void followMove();
    void letParlorGuess();
    void showConflict(const Conflict& conflict);

    Session<Game> session_;
    Draft draft_;
    bool newBest_ = false;
    KeypadActions keys_;
    QAction* bestResults_ = nullptr;
    QList<QAction*> modes_;
    QList<QAction*> handling_;
    QPushButton* modeButton_ = nullptr;
    BoardView* board_;
    ui::Stage* stage_;

    Telling telling_ = Telling::Nothing;
    Code advised_;
    Code warnedOf_;
    bool placesAfterWarning_ = false;
    std::vector<Judgement> judgements_;
    /// Parlor's own guesses must not be dropped with the panel.
    ui::Thinker guesser_;
    std::optional<Conflict> conflict_;
    QAction* places_ = nullptr;
    QAction* warn_ = nullptr;
    QAction* useAdvice_ = nullptr;
    QAction* playAnyway_ = nullptr;
    QList<QAction*> corrections_;
};

} // namespace parlor::code

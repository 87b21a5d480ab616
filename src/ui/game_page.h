#pragma once

#include "ui/game_view.h"
#include "ui/page.h"
#include "ui/sharing/result_extras.h"
#include "ui/widgets/board_area.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/progress_bar.h"
#include "ui/widgets/replay_bar.h"

namespace parlor::ui {

struct GameEntry;

/// The actions that every game has. A view chooses where they stand.
struct GameActions {
    QAction* newGame;
    QAction* pause;
    QAction* undo;
    QAction* redo;
    QAction* retry;
    QAction* watch;
    QAction* hint;
    QAction* review;
};

/// The page of any game: its controller and view, with the coach's panel, the result and the replay bar.
class GamePage final : public Page {
public:
    GamePage(Services& services, const GameEntry& entry);
    ~GamePage() override;
    GamePage(const GamePage&) = delete;
    GamePage& operator=(const GamePage&) = delete;

    play::GameController& controller() { return controller_; }
    template <class View = GameView>
    View& view() const {
        return static_cast<View&>(*view_);
    }
    const GameActions& actions() const { return actions_; }
    CoachPanel& panel() const { return *panel_; }
    Reviewer& reviewer() { return reviewer_; }
    ReplayBar& replayBar() const { return *replayBar_; }

    /// Asks the player if the controller wants that. `verb` names the step on the button that agrees.
    void confirm(const play::Request& request, const QString& verb = {});
    /// Runs `give` once the player knows that it makes the game an assisted one.
    void withHelp(const QString& verb, const Handler& give) { confirm(controller_.help(give), verb); }
    /// Each throws InputError.
    void resume(store::StoredGame game);
    void review(const Record& record);
    /// Each shows the result instead, if it is a day's deal that has been played.
    void playDaily(Day day);
    void accept(const play::Challenge& challenge);

    /// Starts what the game's course advises.
    void practise() const { practise_(); }
    void onPractise(Handler start) { practise_ = std::move(start); }

    /// Does nothing unless the player's own game has ended.
    void showResult();
    void celebrate() { area_->celebrate(); }
    void dismissTip() { tip_->dismiss(); }
    void closeCoach();
    /// Also while the review is being made.
    bool reviewing() const { return reviewer_.active() || controller_.reviewProgress(); }
    bool thinking() const;
    /// Enables every action from the controller's mode. Call it when a view's own state has changed.
    void updateActions();

    QList<QAction*> menuActions() const override;
    QList<QAction*> coachActions() const override;
    void enter() override;
    void suspend() override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    GameActions makeActions();
    Reviewer::Listener makeReviewListener();
    QList<QAction*> makeZoomActions();
    void show(play::Change change);
    void showNewGame();
    void showReview();
    void showFailure(const std::string& cause);
    void placeReplayBar();
    void askForHint();
    void pauseForQuestion(bool asking);
    QString status() const;

    play::GameController controller_;
    GameActions actions_;
    QAction* askBeforeHelp_;
    MessageBar* tip_;
    CoachPanel* panel_;
    ProgressBar* reviewProgress_;
    ReplayBar* replayBar_;
    Reviewer reviewer_;
    ResultExtras extras_;
    Handler practise_;
    std::unique_ptr<GameView> view_;
    std::unique_ptr<CoachView> plainCoach_;
    CoachView* coach_ = nullptr;
    BoardArea* area_ = nullptr;
    GameControls controls_;
    QList<QAction*> zoom_;
    QTimer clockSaver_;
    QTimer progressWatcher_;
    bool pausedForQuestion_ = false;
};

} // namespace parlor::ui

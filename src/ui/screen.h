#pragma once

#include "core/text_file.h"
#include "store/keeper.h"
#include "ui/page.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/replay_bar.h"

namespace parlor::ui {

/// A game's page. Saving, resuming, undo and replays are here, once; a game supplies its session and views.
class Screen : public Page {
public:
    /// Starts what a button on Home stands for.
    virtual void start(const std::string& choice) = 0;
    // These seven throw InputError, and then leave the running game alone.
    virtual void openDeal(const GameId& id);
    virtual void openFile(const RawFile& file);
    virtual void playDeal(const Record& record);
    /// Starts or goes on with the first try at the day's deal, or else deals it again.
    void playDaily(const GameId& id, Day day);
    /// Takes up the store's unfinished game, paused.
    void resume();
    void watch(const Record& record);
    /// A game with no coach only shows the replay.
    virtual void review(const Record& record) { watch(record); }

    virtual bool underWay() const { return !watching() && current().underWay(); }
    bool watching() const { return watched_.has_value(); }
    /// Nothing while no deal is showing.
    virtual std::optional<GameId> dealId() const { return current().id(); }
    /// The player has left, or minimised or closed the window.
    virtual void suspend();
    /// The screen is in view, after a start or a `suspend`.
    void enter();
    /// A restore has added to the store.
    virtual void reloadRecords() {}

    /// The game's own part of the Game menu, or the replay's.
    virtual QList<QAction*> menuActions() const {
        return watching() ? replayBar_->actions() + replayActions_ : menuActions_;
    }
    virtual QList<QAction*> coachActions() const { return {}; }
    ReplayBar& replayBar() const { return *replayBar_; }

protected:
    enum class Previous { Drop, Keep };

    /// `key` names the game's tune and settings. `tip` is shown at its very first start.
    Screen(Services& services, std::string_view key, const QString& title, QString tip);

    virtual AnySession& current() = 0;
    const AnySession& current() const { return const_cast<Screen*>(this)->current(); }
    virtual Summary summary() const = 0;
    /// Makes the session anew from the record's deal and these steps. Throws InputError before it changes
    /// anything.
    virtual void load(const Record& record, std::span<const Step> steps) = 0;
    /// The session has changed in some other way than by one move.
    virtual void showGame() = 0;
    /// Makes a replay's move. A game adds its animation and sound.
    virtual void perform(const std::string& move) { current().repeat({current().elapsed({}), move}); }
    /// Shows the replay after this many steps, at this time of the game's clock.
    virtual void showReplay(std::size_t steps, Milliseconds time, Approach approach);
    /// The game in hand is about to make way for another.
    virtual void settle() {}
    virtual void setPaused(bool paused);
    /// Called about once a second, so that a crash costs no more of the clock than that.
    virtual void saveClock() { save(); }
    virtual std::string_view track() const { return {}; }
    virtual std::string tune() const { return key_; }
    virtual QString subtitle() const;
    /// False where there is no record for help to cost.
    virtual bool canRank() const { return true; }
    /// Like `openDeal`, for a deal that the player has not chosen.
    virtual void openFirstTry(const GameId& id) { deal({.id = id.text()}, Previous::Keep); }

    /// Call once, from the constructor.
    void setUp(QWidget* content);
    /// `facts` has the deal's ID, any level, and whether it is assisted.
    void deal(Record facts, Previous previous);
    /// Call after each move.
    void save();
    void stopWatching();
    /// Makes the replay, as far as it has come, the player's own assisted game.
    void playOn();
    bool ranked() const { return !watching() && keeper_.record().ranks(); }
    /// The game in hand, or the one being watched.
    const Record& record() const { return watching() ? *watched_ : keeper_.record(); }
    store::Keeper& keeper() { return keeper_; }
    virtual void showStanding();
    /// Runs `step` once the player knows that it makes the game an assisted one.
    void withAssistance(const QString& confirm, const Handler& step);

    void addToMenu(const QList<QAction*>& actions) { menuActions_ += actions; }
    /// Also while a replay is watched.
    void addToBothMenus(QAction* action) {
        menuActions_ += action;
        replayActions_ += action;
    }
    /// By a game's end the tip has been read, and the result needs its room.
    void retireTip() { tip_->dismiss(); }
    QAction* makeNewGameAction(Handler triggered);
    QAction* makeSettingsAction(Handler triggered);
    /// Puts Undo, Redo and Retry in the menu, and the first two in the header.
    void offerUndo();
    QAction* undoAction() const { return undo_; }
    QAction* retryAction() const { return retry_; }
    QAction* watchAction() const { return watch_; }

    void hideEvent(QHideEvent* event) override;

private:
    void undo();
    void redo();

    std::string key_;
    QString tipText_;
    MessageBar* tip_;
    ReplayBar* replayBar_;
    store::Keeper keeper_;
    std::optional<Record> watched_;
    QTimer clockSaver_;
    QList<QAction*> menuActions_;
    QList<QAction*> replayActions_;
    QAction* undo_;
    QAction* redo_;
    QAction* retry_;
    QAction* watch_;
};

} // namespace parlor::ui

#pragma once

#include "play/game_controller.h"
#include "ui/coach/coach_view.h"
#include "ui/widgets/playfield.h"

namespace parlor::ui {

class GamePage;

/// What a game puts in its page's header and menus.
struct GameControls {
    struct Button {
        QPushButton* button;
        Fold fold = Fold::WhenNarrow;
    };

    std::vector<Button> header;
    QList<QAction*> gameMenu;
    /// After the replay's own actions, while one is watched.
    QList<QAction*> replayMenu;
    QList<QAction*> zoomMenu;
};

/// A game's part of its page. It draws the controller's state and turns input into moves, and decides
/// nothing.
class GameView : public QObject {
public:
    explicit GameView(GamePage& page) : page_(page) {}

    /// The page takes it over.
    virtual Playfield& board() const = 0;
    virtual void show(play::Change change) = 0;
    /// Null for a coach that has only words.
    virtual CoachView* coach() { return nullptr; }

    /// Called once.
    virtual GameControls controls();
    /// Called after the page has enabled its own.
    virtual void updateActions() {}
    /// Nothing while it is still being worked out. Then call GamePage::showResult.
    virtual std::optional<PanelContent> result();
    /// `status` is what the page would say: that it is a replay, assisted or today's deal.
    virtual QString subtitle(const QString& status) const { return status; }
    /// The aim and the controls, for the very first start.
    virtual QString tip() const { return {}; }
    virtual std::string tune() const;

    /// For a button on Home, or with the empty choice for `parlor GAME` with no game to go on with.
    virtual void start(const std::string& choice);
    virtual void newGame() { start(""); }
    /// Throws InputError.
    virtual void openFile(const RawFile& file);
    /// Gets pasted text first, for what only this game takes, such as a move. False if it is nothing of the
    /// kind. Throws InputError.
    virtual bool paste(const std::string& /*text*/) { return false; }
    /// Nothing while the deal is not settled.
    virtual std::optional<GameId> dealId() const;
    virtual void suspend() {}

protected:
    GamePage& page() const { return page_; }
    play::GameController& controller() const;
    /// A game that is under way stays on offer, unless it is a puzzle too.
    void openPuzzle(const play::DealSpec& puzzle, bool fromPuzzle);

private:
    GamePage& page_;
};

} // namespace parlor::ui

#pragma once

#include "games/mice/coach/stints.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/level_select.h"
#include "games/mice/view/menus.h"
#include "games/mice/view/play_view.h"
#include "games/mice/view/playback.h"
#include "games/mice/words/kind.h"
#include "ui/coach/coached_screen.h"

class QStackedWidget;

namespace parlor::mice {

class Editor;

/// Puts the menus, the run, its view, its sound and the editor together.
class Screen : public ui::CoachedScreen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;
    void openDeal(const GameId& id) override;
    void playDeal(const Record& record) override;
    /// A level, or a save.json to import.
    void openFile(const RawFile& raw) override;
    bool underWay() const override { return playing() && !watching() && !session_.over(); }
    std::optional<GameId> dealId() const override;
    void suspend() override;
    void reloadRecords() override;
    QList<QAction*> menuActions() const override;
    bool watchingForDeadEnd() const { return watcher_.busy(); }

    const Session<Run>& session() const { return session_; }
    PlayView& view() const { return *view_; }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void showReplay(std::size_t steps, Milliseconds time, ui::Approach approach) override;
    void setPaused(bool paused) override;
    QString subtitle() const override;
    void openFirstTry(const GameId& id) override { openDeal(id); }
    std::string tune() const override;
    void showStanding() override;
    void hint() override;
    void startReview(const Record& record) override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;
    void forgetHint() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Whereabouts = std::tuple<Cell, unsigned, int, std::string>;

    void makeActions();
    bool playing() const;
    void showPage(QWidget* page);
    void showControls();
    /// Of a built-in level, played as one. 0 for a level from a file.
    int levelNumber() const;
    std::string levelName() const;
    Setting setting() const;
    void playLevel(const Level& level, const std::string& name, Previous previous);
    void playBuiltIn(int number);
    void showPause();
    Events tick(Keys keys);
    void finish();
    void rewardWin(ui::PanelContent& content);
    void importProgress(const TextFile& file);
    void chooseImport();
    void chooseExport();

    void makeCoachActions();
    Simulation stateForCoach() const;
    void watchForDeadEnd();
    void showStranded();
    void showGhost();

    void makeEditorActions();
    std::optional<StoredLevel> ownLevelInPlay() const;
    void edit(const StoredLevel& level);

    void test(const Level& tiles);
    void remove(const StoredLevel& level);
    void undoRemoval();

    Session<Run> session_;
    /// Of the replay being watched.
    std::optional<Playback> playback_;
    ui::KeyMap keys_;
    QStackedWidget* pages_;
    PlayView* view_;
    ui::Stage* stage_;
    MainMenu* mainMenu_ = nullptr;
    LevelSelect* levelSelect_ = nullptr;
    Editor* editor_ = nullptr;
    bool testing_ = false;

    int speed_ = 100;
    std::vector<Stint> stints_;
    Trail ghost_;
    std::string ghostId_;
    /// It runs beside the game, and must never hold up a frame.
    ui::Thinker watcher_{Milliseconds(0)};
    Whereabouts watchedAt_;
    bool stranded_ = false;

    QAction* play_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* next_ = nullptr;
    QAction* selectLevel_ = nullptr;
    QAction* menu_ = nullptr;
    QAction* race_ = nullptr;
    QAction* guarded_ = nullptr;
    QAction* newLevel_ = nullptr;
    QAction* resumeDraft_ = nullptr;
    QAction* undoDelete_ = nullptr;
    QAction* edit_ = nullptr;
};

} // namespace parlor::mice

#pragma once

#include "games/mice/view/menus.h"
#include "games/mice/view/play_view.h"
#include "games/mice/view/playback.h"
#include "games/mice/words/kind.h"
#include "ui/screen.h"

class QStackedWidget;

namespace parlor::mice {

/// Puts the menus, the run, its view and its sound together.
class Screen : public ui::Screen {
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
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeActions();
    bool playing() const;
    void showPage(QWidget* page);
    void showControls();
    /// Of a built-in level, played as one. 0 for a level from a file.
    int levelNumber() const;
    void playLevel(const Level& level, const std::string& name, Previous previous);
    void playBuiltIn(int number);
    void showPause();
    Events tick(Keys keys);
    void finish();
    void importProgress(const TextFile& file);
    void chooseImport();
    void chooseExport();

    Session<Run> session_;
    /// Of the replay being watched.
    std::optional<Playback> playback_;
    QStackedWidget* pages_;
    PlayView* view_;
    ui::Stage* stage_;
    MainMenu* mainMenu_ = nullptr;
    LevelSelect* levelSelect_ = nullptr;

    QAction* play_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* next_ = nullptr;
    QAction* selectLevel_ = nullptr;
    QAction* menu_ = nullptr;
};

} // namespace parlor::mice

#pragma once

#include "games/mice/view/coach.h"
#include "games/mice/view/pages.h"
#include "ui/game_page.h"

namespace parlor::mice {

/// A run of a level, with its pause and its result. The menus and the editor are pages of their own.
class View : public ui::GameView {
public:
    explicit View(ui::GamePage& page);

    PlayView& board() const override { return *board_; }
    void show(play::Change change) override;
    Coach* coach() override { return &coach_; }
    ui::GameControls controls() override;
    void updateActions() override;
    std::optional<ui::PanelContent> result() override;
    QString subtitle(const QString& status) const override;
    QString tip() const override;
    std::string tune() const override { return tuneOf(play_.design().scenery); }
    void start(const std::string& choice) override;
    void newGame() override { start("play"); }
    /// A level, a pack, or a save.json to import.
    void openFile(const RawFile& raw) override;
    void suspend() override { board_->stop(); }

protected:
    /// Escape and Restart's key are read here, because a shortcut cannot go by a key's position.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool testing() const { return controller().mode() == play::Mode::Testing; }
    bool isKept() const;
    void keepLevel();
    void editLevel();
    void editKeys();
    void showNewRun();
    void showTick();
    void showPause();
    void addReward(ui::PanelContent& content) const;
    void addSpeedrun(ui::PanelContent& content) const;

    MicePlay& play_;
    ui::KeyMap keys_;
    PlayView* board_;
    /// The level that was last opened from a file: as the editor would have it, and as the file has it.
    std::optional<StoredLevel> opened_;
    Design inFile_;
    QAction* next_;
    QAction* edit_;
    QAction* keep_;
    Coach coach_;
    Pages pages_;
};

} // namespace parlor::mice

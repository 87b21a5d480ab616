#pragma once

#include "games/mice/view/menus.h"
#include "games/mice/view/play_view.h"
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
    /// A level, or a save.json to import.
    void openFile(const TextFile& file) override;
    bool underWay() const override { return playing() && !session_.over(); }
    std::optional<GameId> dealId() const override;
    void suspend() override;

    const Session<Run>& session() const { return session_; }
    PlayView& view() const { return *view_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Which level is being played.
    struct Source {
        QString name;
        Setting setting = Setting::Meadow;
        int number = 0; ///< Of a built-in level.
        ui::Ranking ranking = ui::Ranking::Unranked;
    };

    void makeActions();
    bool playing() const;
    void showPage(QWidget* page);
    void showControls();
    void playBuiltIn(int number, ui::Ranking ranking);
    void begin(Level level, Source source);
    void setPaused(bool paused);
    Events tick(Keys keys);
    void finish();
    void importProgress(const TextFile& file);
    void chooseImport();
    void chooseExport();

    Session<Run> session_;
    Source source_;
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

#pragma once

#include "app/history_page.h"
#include "app/home.h"
#include "app/menus.h"
#include "app/message_overlay.h"
#include "app/opener.h"
#include "app/statistics_page.h"
#include "ui/pad_steering.h"

#include <QMainWindow>

class QStackedWidget;

namespace parlor::app {

/// Each page works in a window that holds either of these.
constexpr QSize smallestUpright(360, 520);
constexpr QSize smallestSideways(640, 360);

/// What the window takes from outside itself.
struct WindowEnvironment {
    ui::Output output = ui::Output::Speakers;
    ui::Clock now = monotonicNow;
    std::function<Seed()> newSeed = freshSeed;
    std::function<Day()> today = localToday;
    /// Told, as the window closes, that the program should start again with these words.
    std::function<void(const std::vector<std::string>&)> startAgain;
};

/// Parlor's one window: Home or another page, under the menus.
class Window : public QMainWindow {
public:
    Window(store::Store& store, const WindowEnvironment& environment);
    ~Window() override;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Opens a game's key, a game ID, a file or "today". What cannot be opened changes nothing, and the
    /// reason is shown and returned.
    std::optional<std::string> open(const std::string& word);
    void showHome();
    void showHistory();
    void showStatistics();
    void setSystemTextScale(double factor);
    /// Listens to gamepads, and to what the system says of its look and of the window.
    void followSystem();

    ui::Appearance& appearance() { return appearance_; }
    ui::Sound& sound() { return sound_; }
    ui::Gamepads& gamepads() { return gamepads_; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    Menus::Listener makeMenuListener();
    Home::Listener makeHomeListener();
    /// Null at Home.
    ui::Page* currentPage() const;
    std::optional<std::size_t> currentGame() const;
    void showPage(ui::Page& page);
    void leavePage(const std::string& nextGame);
    void showRecords(ui::Page& page);
    void setInView(bool inView);
    void refreshFromStore();
    void showToday();
    void import(const std::vector<std::string>& paths);
    /// In the game that is showing.
    void startAgain();
    /// Clears the last message, and shows what `attempt` throws.
    std::optional<std::string> tryToOpen(const ui::Handler& attempt);

    store::Store& store_;
    std::function<void(const std::vector<std::string>&)> startAgain_;
    ui::Appearance appearance_;
    ui::Sound sound_;
    ui::Services services_;
    ui::PadSteering steering_;
    ui::Gamepads gamepads_{[this](ui::PadButton button, bool down) { steering_.steer(button, down); }};
    QStackedWidget* pages_;
    MessageOverlay* messages_;
    GamePages games_;
    Opener opener_{*this, services_, games_, [this] { return currentGame(); },
                   [this](const std::vector<std::string>& paths) { import(paths); }};
    Menus menus_;
    Home* home_;
    HistoryPage* history_ = nullptr;
    StatisticsPage* statistics_ = nullptr;
    /// The game's page from which the player went to the records.
    ui::Page* beforeRecords_ = nullptr;
    bool inView_ = true;
};

} // namespace parlor::app

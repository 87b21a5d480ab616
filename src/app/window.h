#pragma once

#include "app/history_page.h"
#include "app/home.h"
#include "app/statistics_page.h"
#include "app/today_strip.h"
#include "ui/look/appearance.h"
#include "ui/pad_steering.h"
#include "ui/widgets/dialog.h"

#include <QMainWindow>

class QStackedWidget;

namespace parlor::app {

constexpr QSize smallestWindow(900, 600);

/// What the window takes from outside itself.
struct Surroundings {
    ui::Output output = ui::Output::Speakers;
    ui::Clock now = monotonicNow;
    std::function<Seed()> newSeed = freshSeed;
    std::function<Day()> today = localToday;
    /// Told, as the window closes, that the program should start again with these words.
    std::function<void(const std::vector<std::string>&)> startAgain;
};

/// Parlor's one window: Home or a game, under the menu bar.
class Window : public QMainWindow {
public:
    Window(store::Store& store, const Surroundings& surroundings);
    ~Window() override;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Opens a game's key, a game ID or a file. What cannot be opened changes nothing, and the reason is
    /// shown and returned.
    std::optional<std::string> open(const std::string& word);
    void showHome();
    void showHistory();
    void showStatistics();
    void setSystemTextScale(double factor);

    ui::Appearance& appearance() { return appearance_; }
    ui::Sound& sound() { return sound_; }
    ui::Gamepads& gamepads() { return gamepads_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void makeActions();
    void makeMenus();
    void fillGameMenu();
    QMenu* makeLanguageMenu();
    QMenu* makeTextSizeMenu();
    /// In the game that is showing.
    void startAgain();
    void restorePlace();

    ui::Screen& screenOf(std::size_t game);
    ui::Screen* currentScreen() const;
    std::optional<std::size_t> gameWithKey(const std::string& key) const;
    void play(std::size_t game, const std::optional<std::string>& choice);
    void showGame(std::size_t game);
    void playDaily(std::size_t game, Day day);
    void leaveGame();
    void openDeal(const std::string& text);
    void openFile(const std::string& path);
    std::optional<std::size_t> gameRecognising(const RawFile& file) const;
    void paste();
    void chooseFile();
    void copyId();
    void refreshCards();
    std::vector<GameKind> kinds() const;
    std::size_t gameOf(const Record& record) const;
    void showRecords(ui::Page* page, const QString& title);
    void watch(const Record& record, const Place& source);
    void reloadRecords();
    /// Clears the last message, and shows what `attempt` throws.
    std::optional<std::string> tryToOpen(const ui::Handler& attempt);

    store::Store& store_;
    std::function<void(const std::vector<std::string>&)> startAgain_;
    ui::Appearance appearance_;
    ui::Sound sound_;
    ui::Services services_;
    ui::PadSteering steering_;
    ui::Gamepads gamepads_{[this](ui::PadButton button, bool down) { steering_.steer(button, down); }};
    std::vector<ui::GameEntry> games_;
    std::vector<ui::Screen*> screens_;
    std::optional<std::size_t> current_;

    ui::MessageBar* storeNotices_;
    ui::MessageBar* messages_;
    QStackedWidget* pages_;
    Home* home_ = nullptr;
    TodayStrip* today_ = nullptr;
    HistoryPage* history_ = nullptr;
    StatisticsPage* statistics_ = nullptr;
    QMenu* gameMenu_ = nullptr;
    QMenu* coachMenu_ = nullptr;
    QMenu* recordsMenu_ = nullptr;
    QList<QAction*> gameActions_;
    QAction* openFile_ = nullptr;
    QAction* copyId_ = nullptr;
    QAction* pasteId_ = nullptr;
    QAction* showStatistics_ = nullptr;
    QAction* exit_ = nullptr;
    QAction* help_ = nullptr;
    QAction* about_ = nullptr;
};

} // namespace parlor::app

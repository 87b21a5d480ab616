#pragma once

#include "ui/game_entry.h"
#include "ui/look/appearance.h"
#include "ui/page.h"

class QMainWindow;
class QMenu;

namespace parlor::app {

/// The window's own actions, and its menus: in a bar, or behind a button in a small window.
class Menus : public QObject {
public:
    struct Listener {
        std::function<void(std::size_t game)> play;
        ui::Handler showHome;
        ui::Handler goBack;
        ui::Handler showHistory;
        ui::Handler showStatistics;
        ui::Handler showHelp;
        ui::Handler backUp;
        ui::Handler restore;
        ui::Handler import;
        ui::Handler chooseFile;
        ui::Handler race;
        ui::Handler paste;
        /// Of the deal that is showing.
        std::function<std::optional<GameId>()> dealId;
        /// For a change that takes effect only at a start.
        ui::Handler startAgain;
    };

    /// It also fills in the actions of `services`.
    Menus(QMainWindow& window, ui::Services& services, ui::Appearance& appearance,
          const std::vector<ui::GameEntry>& games, Listener listener);

    /// For that page, or with none for Home.
    void fill(const ui::Page* page);
    QAction* statistics() const { return statistics_; }
    QAction* import() const { return import_; }
    QAction* help() const { return help_; }

private:
    void makeActions(const std::vector<ui::GameEntry>& games);
    QMenu* makeLookMenu(ui::Appearance& appearance);
    QMenu* makeLanguageMenu();
    QMenu* makeTextSizeMenu();
    void foldWhenCompact(const QList<QMenu*>& menus);
    void copyId(bool asLink) const;

    QMainWindow& window_;
    ui::Services& services_;
    Listener listener_;
    QMenu* gameMenu_;
    QMenu* coachMenu_;
    QMenu* recordsMenu_;
    QList<QAction*> games_;
    QAction* race_ = nullptr;
    QAction* open_ = nullptr;
    QAction* copyId_ = nullptr;
    QAction* copyLink_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* statistics_ = nullptr;
    QAction* import_ = nullptr;
    QAction* exit_ = nullptr;
    QAction* help_ = nullptr;
};

} // namespace parlor::app

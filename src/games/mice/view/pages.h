#pragma once

#include "games/mice/view/library/level_select.h"
#include "games/mice/view/main_menu.h"
#include "ui/game_page.h"

namespace parlor::mice {

class Editor;
class Ending;
class PackView;

std::string tuneOf(Scenery scenery);

/// The game's menu, Level Select, a pack, the editor and the ending, and the actions that lead between them.
class Pages : public QObject {
public:
    Pages(ui::GamePage& game, QAction* editKeys);

    /// Those that stand in the Game menu of every page but the editor.
    QList<QAction*> menuActions() const;
    QAction* menuAction() const { return menu_; }
    QAction* levelSelectAction() const { return selectLevel_; }
    QAction* endingAction() const { return ending_; }

    void showPack(const StoredPack& pack);
    void edit(const StoredLevel& level);
    /// These two need a level to have been edited.
    void showEditor();
    Editor& editor() const { return *editor_; }
    bool editing() const;
    /// Throws InputError.
    void importProgress(const TextFile& file);

private:
    class SidePage;

    store::Store& store() const { return game_.services().store; }
    MicePlay& play() const { return game_.controller().play<MicePlay>(); }
    LibraryListener libraryListener();
    void showMenu();
    void showLevelSelect();
    void showEnding();
    void chooseImport();
    void chooseExport();

    ui::GamePage& game_;
    QAction* selectLevel_;
    QAction* menu_;
    QAction* newLevel_;
    QAction* resumeDraft_;
    QAction* ending_;
    QList<QAction*> settings_;
    /// Each is made when it is first shown.
    SidePage* menuPage_ = nullptr;
    SidePage* levelsPage_ = nullptr;
    SidePage* packPage_ = nullptr;
    SidePage* editorPage_ = nullptr;
    SidePage* endingPage_ = nullptr;
    LevelSelect* levelSelect_ = nullptr;
    PackView* packView_ = nullptr;
    Editor* editor_ = nullptr;
    Ending* endingView_ = nullptr;
    /// Where Level Select opens next, if not where it was.
    std::optional<LevelSelect::Shelf> wantedShelf_;
};

} // namespace parlor::mice

#pragma once

#include "games/mice/view/level_select.h"
#include "games/mice/view/main_menu.h"
#include "ui/game_page.h"

namespace parlor::mice {

class Editor;

std::string tuneOf(Scenery scenery);

/// The game's menu, Level Select and the editor, and the actions that lead between them.
class Pages : public QObject {
public:
    Pages(ui::GamePage& game, QAction* editKeys);

    /// Those that stand in the Game menu of every page but the editor.
    QList<QAction*> menuActions() const;
    QAction* menuAction() const { return menu_; }
    QAction* levelSelectAction() const { return selectLevel_; }

    void edit(const StoredLevel& level);
    /// These two need a level to have been edited.
    void showEditor();
    const OwnLevel& editedLevel() const;
    bool editing() const;
    /// Throws InputError.
    void importProgress(const TextFile& file);

private:
    class SidePage;

    store::Store& store() const { return game_.services().store; }
    void showMenu();
    void showLevelSelect();
    void fillLevelSelect();
    void play(const Level& level, const std::string& name);
    void remove(const StoredLevel& level);
    void undoRemoval();
    void chooseImport();
    void chooseExport();

    ui::GamePage& game_;
    QAction* selectLevel_;
    QAction* menu_;
    QAction* newLevel_;
    QAction* resumeDraft_;
    QAction* undoDelete_;
    QList<QAction*> settings_;
    /// Each is made when it is first shown.
    SidePage* menuPage_ = nullptr;
    SidePage* levelsPage_ = nullptr;
    SidePage* editorPage_ = nullptr;
    LevelSelect* levelSelect_ = nullptr;
    Editor* editor_ = nullptr;
    bool wantsOwnLevels_ = false;
};

} // namespace parlor::mice

#pragma once

#include "games/mice/view/editor/canvas.h"
#include "games/mice/view/editor/minimap.h"
#include "games/mice/view/editor/palette.h"
#include "games/mice/view/editor/saver.h"
#include "games/mice/view/editor/verdict_bar.h"

#include <deque>

class QLineEdit;

namespace parlor::mice {

/// The level editor: tools, undo, saving, and the prover's verdict after each edit.
class Editor : public QWidget {
public:
    struct Listener {
        /// It gets a level that can be played, and the letters that the mouse starts with.
        std::function<void(const Design&, const std::string& letters)> test;
        /// Throws InputError.
        std::function<void(const RawFile&)> open;
    };

    Editor(ui::Services& services, Listener listener);

    void open(const StoredLevel& level);
    const Design& level() const { return level_; }
    /// Keeps a test's inputs as proof, if they win the level from its Start.
    void noteWin(std::vector<Input> inputs);
    QList<QAction*> menuActions() const { return menuActions_; }

    Canvas& canvas() const { return *canvas_; }
    VerdictBar& verdictBar() const { return *verdict_; }
    Saver& saver() { return saver_; }

private:
    void makeActions();
    QAction* makeSelectionMenu();
    QAction* makeZoomMenu();
    QBoxLayout* makeToolbar();
    void choose(Tool tool);
    void choose(Tile tile);
    void edit(const Level& tiles);
    void travel(std::deque<Level>& from, std::deque<Level>& to);
    void showLevel();
    void showSaving();
    void reload(const Design& design);
    void changeScenery();
    void editDetails();
    void duplicate();
    void openPasted(const std::string& text);
    void test(std::optional<Cell> from, const std::string& letters = {});
    void testWithLetters();

    ui::Services& services_;
    Listener listener_;
    Design level_;
    Saver saver_;
    std::string testLetters_;

    std::deque<Level> earlier_;
    std::deque<Level> later_;

    Canvas* canvas_;
    Palette* palette_;
    VerdictBar* verdict_;
    Minimap* minimap_;
    QLineEdit* title_;
    QList<QAction*> tools_;
    QList<QAction*> menuActions_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* save_ = nullptr;
    QAction* export_ = nullptr;
    QAction* details_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* scenery_ = nullptr;
    QAction* resize_ = nullptr;
    QAction* testFromStart_ = nullptr;
};

} // namespace parlor::mice

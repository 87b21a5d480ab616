#pragma once

#include "games/mice/view/editor/canvas.h"
#include "games/mice/view/editor/palette.h"
#include "games/mice/view/editor/verdict_bar.h"
#include "games/mice/view/own_levels.h"
#include "ui/services.h"

#include <deque>

class QLineEdit;

namespace parlor::mice {

/// The level editor: tools, undo, saving, and the prover's verdict after each edit.
class Editor : public QWidget {
public:
    /// `test` gets a level that can be played.
    Editor(ui::Services& services, std::function<void(const Level&)> test);

    void open(const StoredLevel& level);
    const OwnLevel& level() const { return level_; }
    QList<QAction*> menuActions() const { return menuActions_; }

    Canvas& canvas() const { return *canvas_; }
    VerdictBar& verdictBar() const { return *verdict_; }

private:
    void makeActions();
    QBoxLayout* makeToolbar();
    void choose(Tool tool);
    void choose(Tile tile);
    void edit(const Level& tiles);
    void travel(std::deque<Level>& from, std::deque<Level>& to);
    void showLevel();
    void keepDraft();
    void showSaving();
    void save();
    void revert();
    void changeScenery();
    void exportFile();
    void askForSize();
    void test(std::optional<Cell> from);
    /// Says what is missing, if anything is.
    bool isPlayable(const Draft& draft) const;

    ui::Services& services_;
    std::function<void(const Level&)> test_;
    OwnLevel level_;
    /// What this editor last found in the store or put there.
    StoredLevel stored_;
    /// A new level as it was opened, which is not worth storing.
    std::optional<OwnLevel> untouched_;

    std::deque<Level> earlier_;
    std::deque<Level> later_;

    Canvas* canvas_;
    Palette* palette_;
    VerdictBar* verdict_;
    QLineEdit* title_;
    QList<QAction*> tools_;
    QList<QAction*> menuActions_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* save_ = nullptr;
    QAction* export_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* scenery_ = nullptr;
    QAction* resize_ = nullptr;
    QAction* testFromStart_ = nullptr;
};

} // namespace parlor::mice

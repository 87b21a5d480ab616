#pragma once

#include "games/mines/play/mines_play.h"
#include "ui/game_page.h"

namespace parlor::mines {

/// The menu that takes positions, boards and replays to other programs.
class FileActions : public QObject {
public:
    /// `analyse` takes the position to the analysis board.
    FileActions(ui::GamePage& page, const ui::Handler& analyse);

    QAction* menuAction() const { return menu_; }
    QAction* analyseAction() const { return onPosition_.first(); }
    void updateActions();

private:
    QAction* makePositionAction(const QString& text, const QList<QKeySequence>& keys, const ui::Handler& use);

    ui::GamePage& page_;
    const MinesPlay& play_;
    QList<QAction*> onPosition_;
    QAction* saveBoard_;
    QAction* copyLink_;
    QAction* saveReplay_;
    QAction* menu_;
};

} // namespace parlor::mines

#pragma once

#include "games/mines/play/mines_play.h"
#include "ui/game_page.h"

namespace parlor::mines {

/// The menu that takes positions, boards and replays to other programs.
class FileActions : public QObject {
public:
    /// `open` gets a typed position, and throws InputError.
    FileActions(ui::GamePage& page, const std::function<void(const RawFile&)>& open);

    QAction* menuAction() const { return menu_; }
    void updateActions();

private:
    QAction* makePositionAction(const QString& text, const QList<QKeySequence>& keys, const ui::Handler& use);
    void saveAs(const QString& title, const QString& filter, const QString& name,
                const std::function<std::string()>& content);

    ui::GamePage& page_;
    const MinesPlay& play_;
    QList<QAction*> onPosition_;
    QAction* saveBoard_;
    QAction* copyLink_;
    QAction* saveReplay_;
    QAction* menu_;
};

} // namespace parlor::mines

#pragma once

#include "games/mines/rules/deal.h"
#include "ui/game_page.h"

namespace parlor::mines {

/// The levels, the rules for new boards, and the controls, as actions.
class SettingsActions : public QObject {
public:
    struct Listener {
        std::function<void(const Board&)> deal;
        ui::Handler editKeys;
    };

    SettingsActions(ui::GamePage& page, Listener listener);

    QList<QAction*> menuActions() const { return menu_; }
    /// Its menu has the grades too.
    QPushButton* makeLevelButton();
    /// The ticks follow the game that is showing.
    void showDeal(const Deal& deal);

    QAction* flagMode() const { return flagMode_; }
    QAction* noGuess() const { return noGuess_; }
    bool usesMarks() const { return marks_->isChecked(); }
    bool leftClickChords() const { return leftChords_->isChecked(); }
    bool keysActAtPointer() const { return atPointer_->isChecked(); }

private:
    void makeLevels();
    QAction* makeFirstClickMenu();
    QAction* makeGradeMenu();

    ui::GamePage& page_;
    Listener listener_;
    Board shown_;
    QAction* flagMode_;
    QAction* noGuess_;
    QAction* marks_;
    QAction* leftChords_;
    QAction* atPointer_;
    QList<QAction*> levels_;
    /// For any no-guess board, and then for each method.
    QList<QAction*> grades_;
    QAction* gradeMenu_ = nullptr;
    QList<QAction*> menu_;
    QPushButton* levelButton_ = nullptr;
};

} // namespace parlor::mines

#pragma once

#include "ui/game_entry.h"

namespace parlor::app {

/// A game on Home: its picture, the player's best, and one click to play.
class GameCard : public ui::Card {
public:
    /// `play` gets a starter's choice, or nothing to go on with the running game.
    GameCard(const ui::GameEntry& game, const std::function<void(std::optional<std::string>)>& play);

    void refresh(const QString& best, bool underWay);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void arrange();

    ui::Picture* picture_;
    QLabel* title_;
    QLabel* best_;
    QWidget* words_;
    QWidget* buttons_;
    QPushButton* continue_;
    QPushButton* firstStarter_ = nullptr;
};

} // namespace parlor::app

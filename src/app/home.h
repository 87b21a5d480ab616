#pragma once

#include "app/game_card.h"

namespace parlor::app {

class Home : public QWidget {
public:
    using Play = std::function<void(std::size_t game, std::optional<std::string> choice)>;

    Home(const std::vector<ui::GameEntry>& games, const Play& play, const QList<QAction*>& actions,
         QWidget* today);

    GameCard& card(std::size_t game) const { return *cards_.at(game); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* page_;
    QLabel* title_;
    std::vector<GameCard*> cards_;
};

} // namespace parlor::app

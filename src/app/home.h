#pragma once

#include "app/game_card.h"
#include "app/today_strip.h"
#include "ui/services.h"
#include "ui/widgets/scroll_box.h"

class QGridLayout;

namespace parlor::app {

class Home : public QWidget {
public:
    struct Listener {
        std::function<void(std::size_t game, const std::string& choice)> start;
        std::function<void(std::size_t game, const store::PackedGame&)> resume;
    };

    /// `actions` stand beside the title where there is room.
    Home(const ui::Services& services, const std::vector<ui::GameEntry>& games, Listener listener,
         const QList<QAction*>& actions);

    void refresh();
    void focusCard(std::size_t game);
    void focusToday();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeCards();
    void fitPage();

    const ui::Services& services_;
    const std::vector<ui::GameEntry>& games_;
    Listener listener_;
    QWidget* page_;
    ui::Picture* logo_;
    QLabel* title_;
    QLabel* motto_;
    QGridLayout* grid_;
    TodayStrip* today_;
    std::vector<GameCard*> cards_;
    ui::ScrollBox* scroller_ = nullptr;
};

} // namespace parlor::app

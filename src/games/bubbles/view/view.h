#pragma once

#include "games/bubbles/view/coach.h"
#include "ui/game_page.h"

namespace parlor::bubbles {

class View : public ui::GameView {
public:
    explicit View(ui::GamePage& page);

    BoardView& board() const override { return *board_; }
    void show(play::Change change) override;
    Coach* coach() override { return &coach_; }
    ui::GameControls controls() override;
    std::optional<ui::PanelContent> result() override;
    QString subtitle(const QString& status) const override;
    QString tip() const override;
    void start(const std::string& choice) override;
    void openFile(const RawFile& file) override;

private:
    const Game& game() const { return play_.game(); }
    void choosePuzzle();
    void showTarget();
    void showPop();
    QList<QAction*> resultActions() const;

    BubblesPlay& play_;
    BoardView* board_;
    Coach coach_;
    QAction* hoverSelects_;
    QAction* puzzles_;
    QAction* nextPuzzle_;
    QAction* settings_;
};

} // namespace parlor::bubbles

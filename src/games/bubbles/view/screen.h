#pragma once

#include "core/session.h"
#include "games/bubbles/view/board_view.h"
#include "ui/screen.h"

namespace parlor::bubbles {

/// The store's key for the best score with these settings.
std::string highScoreFigure(const Settings& settings);

class Screen : public ui::Screen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;
    void openDeal(const GameId& id) override;
    bool underWay() const override { return session_.underWay(); }
    std::optional<GameId> dealId() const override { return session_.game().id(); }

    const Game& game() const { return session_.game(); }
    BoardView& board() const { return *board_; }

private:
    void begin(Game dealt, ui::Ranking ranking);
    void pop(Cell cell);
    void finish();

    Session<Game> session_;
    ui::Ranking ranking_ = ui::Ranking::Ranked;
    QAction* newGame_;
    QAction* hoverSelects_;
    BoardView* board_;
    ui::Stage* stage_;
};

} // namespace parlor::bubbles

#pragma once

#include "core/session.h"
#include "games/bubbles/view/board_view.h"
#include "games/bubbles/words/kind.h"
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

    const Game& game() const { return session_.game(); }
    BoardView& board() const { return *board_; }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void perform(const std::string& move) override;
    /// Time counts for nothing here.
    void saveClock() override {}

private:
    void pop(Cell cell);
    void finish();
    void showResult(bool newBest);

    Session<Game> session_;
    QAction* newGame_;
    QAction* hoverSelects_;
    BoardView* board_;
    ui::Stage* stage_;
};

} // namespace parlor::bubbles

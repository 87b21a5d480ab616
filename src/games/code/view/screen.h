#pragma once

#include "core/session.h"
#include "games/code/view/board_view.h"
#include "games/code/view/preferences.h"
#include "ui/screen.h"

namespace parlor::code {

class Screen : public ui::Screen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;
    void openDeal(const GameId& id) override;
    bool underWay() const override { return session_.underWay(); }
    std::optional<GameId> dealId() const override { return game().id(); }
    void suspend() override { session_.pause(services().now()); }
    void enter() override;

    const Game& game() const { return session_.game(); }
    const Draft& draft() const { return draft_; }
    BoardView& board() const { return *board_; }

private:
    KeypadActions makeKeys();
    void begin(Game dealt, ui::Ranking ranking);
    void type(Symbol symbol);
    void shortenTo(std::size_t length);
    void submit();
    void finish();
    void showStatus();
    void showResult();
    void change(const Preferences& wanted);

    Session<Game> session_;
    Draft draft_;
    ui::Ranking ranking_ = ui::Ranking::Ranked;
    bool record_ = false;
    KeypadActions keys_;
    QAction* bestResults_;
    BoardView* board_;
    ui::Stage* stage_;
};

} // namespace parlor::code

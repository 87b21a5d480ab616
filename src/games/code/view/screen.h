#pragma once

#include "core/session.h"
#include "games/code/view/board_view.h"
#include "games/code/view/preferences.h"
#include "games/code/words/kind.h"
#include "ui/screen.h"

namespace parlor::code {

class Screen : public ui::Screen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;

    const Game& game() const { return session_.game(); }
    const Draft& draft() const { return draft_; }
    BoardView& board() const { return *board_; }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void perform(const std::string& move) override;

private:
    KeypadActions makeKeys();
    void type(Symbol symbol);
    void shortenTo(std::size_t length);
    void submit();
    void play(const Code& guess);
    void finish();
    void showStatus();
    void showResult();
    void change(const Preferences& wanted);

    Session<Game> session_;
    Draft draft_;
    bool newBest_ = false;
    KeypadActions keys_;
    QAction* bestResults_;
    BoardView* board_;
    ui::Stage* stage_;
};

} // namespace parlor::code

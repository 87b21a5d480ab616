#pragma once

#include "games/code/play/preferences.h"
#include "games/code/view/coach.h"
#include "ui/game_page.h"

namespace parlor::code {

class View : public ui::GameView {
public:
    explicit View(ui::GamePage& page);

    BoardView& board() const override { return *board_; }
    void show(play::Change change) override;
    Coach* coach() override { return &coach_; }
    ui::GameControls controls() override;
    void updateActions() override;
    std::optional<ui::PanelContent> result() override;
    QString subtitle(const QString& status) const override;
    QString tip() const override;
    bool paste(const std::string& text) override;

    const Draft& draft() const { return draft_; }

private:
    const Game& game() const { return play_.game(); }
    KeypadActions makeKeys();
    void makeModes();
    void choosePuzzle();
    void setCode();
    void holdSecret();
    void showGame();
    void showAnswer();
    void clearDraft();
    void edited(const char* effect, int pitch);
    void submit();
    /// A headline and its detail.
    std::pair<QString, QString> prompt() const;
    void change(const Preferences& wanted);

    CodePlay& play_;
    Draft draft_;
    KeypadActions keys_;
    BoardView* board_;
    Coach coach_;
    QAction* bestResults_;
    QAction* puzzles_;
    QAction* nextPuzzle_;
    QAction* setCode_;
    QAction* holdSecret_;
    QList<QAction*> modes_;
    QList<QAction*> rowActions_;
    QPushButton* modeButton_ = nullptr;
};

} // namespace parlor::code
